import { expect, test } from "../../support/fixtures";
import {
  button,
  caption,
  expectPosition,
  fromMenu,
  headline,
  position,
  SHORT,
  sitAt,
  startWith,
} from "../../support/playing";
import { MID_PACHISI } from "../../support/tour";

const PEOPLE = "YRBG";
const TWO_PIECES = "standard pieces=2";

/** Where things are drawn, as whole pixels from the middle of the board. */
const centres = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => {
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const [left, top] = middle(document.querySelector(".setting"));
    return elements.map(middle).map(([x, y]) => [x - left, y - top]);
  });

const near = ([x, y], [u, v]) => Math.hypot(x - u, y - v) < 2;

for (const [index, colour] of [..."YRBG"].entries()) {
  test(`from ${colour}'s seat, its arm is nearest and the castles are the rules' twelve`, async ({
    page,
  }) => {
    const seats = [..."yrbg"].with(index, colour).join("");
    const place = (steps) =>
      `${[..."YRBG"].map((each) => `${each}:${each === colour ? steps : "0,0,0,0"}`).join(" ")} ${colour}`;
    const standing = [];
    for (const steps of ["8,12,21,25", "29,38,42,46", "55,59,63,72"]) {
      await sitAt(page, "standard", place(steps), seats);
      standing.push(...(await centres(page, '.stack[aria-label$="castle"]')));
    }
    const drawn = await centres(page, ".castle");
    expect([drawn.length, standing.length]).toEqual([12, 12]);
    for (const castle of drawn)
      expect(standing.filter((piece) => near(piece, castle))).toHaveLength(1);
    expect(near(standing[0], [0, Math.max(...drawn.map(([, y]) => y))])).toBe(true);
  });
}

test("a throw shows its cowries, and a double click throws once", async ({ page }) => {
  await sitAt(page, TWO_PIECES, "Y:10,20 R:0,0 B:0,0 G:0,0 Y", PEOPLE);
  await button(page, "Throw").dblclick({ delay: 60 });
  await expectPosition(page, /^Y:10,20 .* Y throw=/);
  const score = Number((await position(page)).split("=")[1]);
  await expect(page.locator(".corner.lit .score")).toHaveText(`${score}`);
  await expect(page.locator(".corner.lit .cowrie")).toHaveCount(6);
  await expect(page.locator('.corner.lit .cowrie use[href="#cowrie-1"]')).toHaveCount(
    { 25: 0, 10: 1 }[score] ?? score,
  );
  await page.reload();
  await expectPosition(page, /^Y:10,20 .* Y throw=/);
  await expect(page.locator(".corner.lit .score")).toHaveText(`${score}`);
});

test("moves are marked, and are made from the piece, the destination or the button", async ({
  page,
}) => {
  await sitAt(page, TWO_PIECES, "Y:14,26 R:0,13 B:0,0 G:0,0 Y throw=4", PEOPLE);
  await expect(page.locator(".stack.movable")).toHaveCount(2);
  await expect(page.locator(".destination")).toHaveCount(2);
  for (const target of [
    button(page, "Yellow, step 26"),
    button(page, "Red, step 13"),
    button(page, /^Take Red’s piece/),
  ]) {
    await expect(button(page, "Decline")).toBeVisible();
    await target.click({ force: true });
    await expectPosition(page, "Y:14,30 R:0,0 B:0,0 G:0,0 Y");
    await expect(caption(page)).toHaveText("Yellow captured Red!");
    await button(page, "Undo").click();
  }
});

test("declining is a plain button", async ({ page }) => {
  await sitAt(page, TWO_PIECES, "Y:0,59 R:0,0 B:0,0 G:0,0 Y throw=3", PEOPLE);
  await button(page, "Decline").click();
  await expectPosition(page, "Y:0,59 R:0,0 B:0,0 G:0,0 R");
  await expect(page.locator(".corner.lit")).toContainText("Red");
});

test("with no move open, the turn passes by itself and says why", async ({ page }) => {
  await sitAt(page, TWO_PIECES, "Y:82,84 R:0,0 B:0,0 G:0,0 Y throw=3", PEOPLE);
  await expect(headline(page)).toHaveText("Red’s turn");
  await expect(caption(page)).toHaveText("No move for Yellow. Home needs exactly 2.");
});

test("returning pieces lie on their side", async ({ page }) => {
  await sitAt(page, "standard solo=2 pieces=2", "Y:4,80 B:0,0 Y", "YB");
  const turned = await page
    .locator(".piece svg")
    .evaluateAll((all) => all.map((svg) => getComputedStyle(svg).rotate));
  expect(turned).toEqual(["none", "90deg", "none", "none"]);
});

test("the options make the rule set, which survives playing again", async ({ page }) => {
  await startWith(page, "Pachisi", {
    Sides: "Two colours",
    ...SHORT,
    Cowries: "Seven",
    seats: { Black: "person" },
  });
  const start = "Y:0,0* B:0,0* Y throwoff=Y,B";
  await expectPosition(page, start);
  await button(page, "Throw").click();
  await fromMenu(page, "Resign");
  await button(page, "Resign as Black").click();
  await expect(page.getByRole("dialog", { name: "Yellow wins" })).toContainText("Black resigned.");
  await button(page, "Play again").click();
  await expectPosition(page, start);
  await fromMenu(page, "How to play");
  await expect(page.getByRole("dialog")).toContainText("(6, 10, 12, 25, 30) are graces");
  await expect(page.getByRole("dialog")).toContainText("A waiting piece enters on any throw.");
});

test("resigning from three sides hands the colour to the computer, for that game only", async ({
  page,
}) => {
  await sitAt(page, "standard solo=3 pieces=2", "Y:78,84 R:70,84 B:74,84 Y", "Yrb");
  await fromMenu(page, "Resign");
  await expect(page.getByRole("dialog")).toContainText("The computer takes over");
  await button(page, "Resign").click();
  await expect(page.getByRole("dialog")).toContainText(
    "Yellow resigned, and the computer played on.",
  );
  await button(page, "Play again").click();
  await expect(button(page, "Throw")).toBeEnabled();
});

test("a square where one move starts and another ends asks which is meant", async ({ page }) => {
  const start = "Y:14,18 R:0,0 B:0,0 G:0,0 Y throw=4";
  await sitAt(page, TWO_PIECES, start, PEOPLE);
  await button(page, "Yellow, step 18").click();
  await expect(caption(page)).toContainText("Drag a piece, or use the buttons.");
  await expectPosition(page, start);
});

test("each move is named by what it does, and has a path and a ghost", async ({ page }) => {
  for (const [start, names] of [
    [MID_PACHISI, ["Come in", "Onto a castle", "Take Red’s piece", "Go home"]],
    [
      "Y:13,30,43,60 R:0,0,0,0 B:0,0,0,0 G:0,0,0,0 Y throw=2",
      ["back", "third", "second", "front"].map((rank) => `Move the ${rank} piece`),
    ],
    ["Y:0,0,0,26 R:0,0,13,13 B:0,0,0,0 G:0,0,0,0 Y throw=4", ["Take 2 pieces"]],
  ]) {
    await sitAt(page, "standard", start, PEOPLE);
    await expect(page.locator(".move .title")).toHaveText(names);
    await expect(page.locator(".path")).toHaveCount(names.length);
    await expect(page.locator(".destination")).toHaveCount(names.length);
  }
});

test("a piece can be dragged to its ghost, and goes back if it is dropped elsewhere", async ({
  page,
}) => {
  const start = "Y:14,18 R:0,0 B:0,0 G:0,0 Y throw=4";
  await sitAt(page, TWO_PIECES, start, PEOPLE);
  async function drag(target) {
    await button(page, "Yellow, step 18").hover({ force: true });
    await page.mouse.down();
    await target.hover({ force: true });
    await expect(page.locator(".carried")).toBeVisible();
    await page.mouse.up();
    await expect(page.locator(".carried")).toHaveCount(0);
  }
  await drag(button(page, "Yellow, step 14"));
  await expect(page.locator(".move")).toHaveCount(2);
  await drag(page.locator(".destination").last());
  await expectPosition(page, "Y:14,22 R:0,0 B:0,0 G:0,0 R");
});

test("no two pieces overlap while they wait, or when they are home", async ({ page }) => {
  for (const steps of ["0,0,0,0", "40,84,84,84"]) {
    await sitAt(
      page,
      "standard",
      `${[...PEOPLE].map((each) => `${each}:${steps}`).join(" ")} Y`,
      PEOPLE,
    );
    const spots = await centres(page, ".piece");
    const widths = await page
      .locator(".piece use")
      .evaluateAll((all) => all.map((use) => use.getBoundingClientRect().width));
    const apart = spots.flatMap(([x, y], at) =>
      spots.slice(at + 1).map(([u, v]) => Math.hypot(x - u, y - v)),
    );
    expect(Math.min(...apart)).toBeGreaterThan(Math.min(...widths));
  }
});

test("a computer that declines says why, in its corner and in the log, after a reload too", async ({
  page,
}) => {
  await sitAt(page, TWO_PIECES, "Y:0,38 R:46,51 B:42,69 G:22,59 G throw=3", "YRBg", "strong");
  for (const _ of ["live", "reloaded"]) {
    await expect(page.locator(".motive")).toHaveText("Waiting on a castle for 25");
    await expect(page.locator(".log li")).toContainText("Waiting on a castle for 25");
    await page.reload();
  }
});
