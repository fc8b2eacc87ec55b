import { expect, test } from "../../support/fixtures";
import {
  boxOf,
  button,
  card,
  cup,
  expectPosition,
  nextControl,
  sitAt,
} from "../../support/playing";
import { MID_PACHISI } from "../../support/tour";

const focused = (page) => page.locator(":focus");
const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);
const announcements = (page) => page.getByRole("log").locator("p");

/** Tabs to a control, checking that each stop on the way shows that it has the focus. */
async function tabTo(page, control) {
  for (let presses = 0; !(await isFocused(control)); presses++) {
    expect(presses, "the control can be reached").toBeLessThan(60);
    await page.keyboard.press("Tab");
    const visible = await page.evaluate(() => {
      const { outlineStyle, strokeWidth } = getComputedStyle(document.activeElement);
      return (
        document.activeElement === document.body ||
        outlineStyle !== "none" ||
        strokeWidth === "11px"
      );
    });
    expect(visible, "the focus is visible").toBe(true);
  }
}

async function pressByKeyboard(page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

const isOver = async (page) => (await nextControl(page).textContent()).includes("Play again");

test("a whole game of Pallanguzhi, and the rematch, by keyboard alone", async ({ page }) => {
  await pressByKeyboard(page, card(page, "Pallanguzhi"));
  await pressByKeyboard(page, button(page, "Start"));
  await tabTo(page, cup(page, 1));
  while (!(await isOver(page))) {
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press("ArrowLeft");
    while (await focused(page).isDisabled()) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("dialog")).toHaveAccessibleDescription(/You \d+ Parrot \d+ shells/);
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("main")).toHaveAttribute("data-position", / N\b/);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("a game of Pachisi, set up and ended by keyboard alone", async ({ page }) => {
  await pressByKeyboard(page, card(page, "Pachisi"));
  await pressByKeyboard(page, button(page, "Red: Parrot"));
  await expect(button(page, "Red: Guest")).toBeFocused();
  for (const _ of ["person", "computer"]) await page.keyboard.press("Enter");
  await pressByKeyboard(page, button(page, /Way of playing$/));
  await pressByKeyboard(page, button(page, /^Quick/));
  await pressByKeyboard(page, button(page, "Start"));
  await expectPosition(page, /^Y:0,0\* /);
  await sitAt(page, "standard pieces=2", "Y:62,84 R:60,84 B:70,84 G:70,84 Y", "Yrbg");
  await tabTo(page, button(page, "Throw"));
  while (!(await isOver(page))) {
    await expect(page.locator(".controls button").first()).toBeFocused();
    await page.keyboard.press("Space");
  }
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/wins?!?$/);
});

test("arrow keys reach every piece, and a piece moves from the keyboard", async ({ page }) => {
  await sitAt(page, "standard", MID_PACHISI, "YRBG");
  await tabTo(page, button(page, "Yellow, waiting"));
  const reached = new Set(["Yellow, waiting"]);
  for (const name of reached) {
    for (const arrow of ["Up", "Down", "Left", "Right"]) {
      await button(page, name).focus();
      await page.keyboard.press(`Arrow${arrow}`);
      reached.add(await focused(page).getAttribute("aria-label"));
    }
  }
  await expect(page.locator(".stack")).toHaveCount(reached.size);
  expect([...reached]).toEqual(
    expect.arrayContaining(["Red, step 38, castle", "Green, step 12, castle, 2 pieces"]),
  );

  await button(page, "Yellow, step 22").press("Enter");
  await expectPosition(page, /^Y:0,11,32,74 R:0,0,0,38 /);
  await expect(button(page, "Yellow, step 32")).toBeFocused();
});

test("each turn is announced once, and the focus stays put", async ({ page }) => {
  await sitAt(page, "standard", undefined, "Sn");
  await cup(page, 4).press("Enter");
  await expect(announcements(page)).toHaveText([
    "You: cup 4. You +8, opposite the empty cup where the last shell fell.",
    /^Computer: cup \d\. .* You: 8, Computer: \d+\. Your turn\.$/,
  ]);
  await expect(cup(page, 4)).toBeFocused();

  await pressByKeyboard(page, button(page, "Undo"));
  await expect(announcements(page).last()).toHaveText(
    "The move was taken back. You: 0, Computer: 0. Your turn.",
  );
  // Undo has gone, and has handed the keyboard back to the board.
  await expect(cup(page, 4)).toBeFocused();
});

test("an announcement that repeats the last is made again", async ({ page }) => {
  await sitAt(page, "standard", "1,0,0,0,0,0,0/1,0,0,0,0,0,0 41,41 S", "Sn");
  await cup(page, 2).press("Enter");
  await cup(page, 2).press("Enter");
  await expect(announcements(page)).toHaveText(Array(2).fill("Cup 2 is empty. Tap a lit one."));
});

test("a computer's throws and moves make one announcement for its turn", async ({ page }) => {
  await sitAt(page, "standard solo=2 pieces=2", "Y:3,5 B:10,20 Y throw=2", "Yb");
  await button(page, "Decline").press("Enter");
  await expect(announcements(page)).toHaveText([
    "Yellow: declined.",
    /^Black threw \d+: .* Your turn\.$/,
  ]);
  await expect(button(page, "Throw")).toBeFocused();
});

test("the whole position can be heard", async ({ page }) => {
  await sitAt(page, "standard solo=2 pieces=2", "Y:0,21 B:80,84 Y throw=4", "Yb");
  await pressByKeyboard(page, button(page, "The position in words"));
  await expect(page.getByRole("dialog")).toHaveAccessibleDescription(
    "Yellow: waiting; step 21, castle. Black: step 80, returning; home. A throw of 4 is waiting to be played. Your turn",
  );
  await page.keyboard.press("Escape");
  await expect(button(page, "The position in words")).toBeFocused();

  await sitAt(page, "traditional", "0,7,7,1,6,x,x/7,7,0,6,6,6,6 3,22 S round=2", "Sn");
  await pressByKeyboard(page, button(page, "The position in words"));
  await expect(page.getByRole("dialog")).toContainText(
    "You. Cups 1 to 7: 0, 7, 7, 1, 6, closed, closed. Store: 3.",
  );
});

test("the four colours differ in a greyscale screenshot", async ({ page }) => {
  await sitAt(page, "standard pieces=2", "Y:0,5 R:0,5 B:0,5 G:0,5 Y", "YRBG");
  const greys = [];
  for (const colour of ["Black", "Red", "Green", "Yellow"]) {
    const { x, y, width, height } = await boxOf(button(page, `${colour}, step 5`));
    const clip = {
      x: x + width * 0.27,
      y: y + height * 0.27,
      width: width * 0.46,
      height: height * 0.46,
    };
    const png = await page.screenshot({ clip });
    greys.push(
      await page.evaluate(
        async (bytes) => {
          const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
          canvas.filter = "grayscale(1)";
          canvas.drawImage(image, 0, 0);
          const levels = canvas
            .getImageData(0, 0, image.width, image.height)
            .data.filter((_, at) => at % 4 === 0);
          return levels.sort()[levels.length >> 1];
        },
        [...png],
      ),
    );
  }
  for (const index of [1, 2, 3])
    expect(greys[index] - greys[index - 1], `${greys}`).toBeGreaterThan(30);
});

test("a held Enter presses once", async ({ page }) => {
  await sitAt(page, "standard solo=2 pieces=2", "Y:20,30 B:20,30 Y", "YB");
  await button(page, "Throw").focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "Decline")).toBeVisible();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.reload();
  await expectPosition(page, /^Y:20,30 B:20,30 Y throw=/);
});
