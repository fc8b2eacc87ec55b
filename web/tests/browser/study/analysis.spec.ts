import { readFileSync } from "node:fs";
import { expect, ON_SITE_TOO, SIZES, test } from "../../support/fixtures";
import {
  ask,
  button,
  chooseWay,
  cup,
  expectPosition,
  goToMove,
  goToPlace,
  link,
  move,
  resign,
  sitAt,
  wordsOnPicture,
} from "../../support/playing";
import { expectStage, lead, paste, studied } from "../../support/studying";
import { tapsApart } from "../../support/taps";

const choose = (page, group, answer) =>
  page.getByRole("group", { name: group, exact: true }).getByLabel(answer, { exact: true }).check();

const lines = (page) => button(page, /^Line \d/);

test.use(SIZES.phone);

test(
  "a position is set up by hand, its best move is found, and its lines are kept",
  ON_SITE_TOO,
  async ({ page, server, device }) => {
    await goToPlace(page, "Learn", "Analysis board");
    await expect(lead(page)).toContainText("Best: Cup 4 · Best play ends 10 ahead (proven).");
    await expect(page.locator(".worth.proven")).toHaveText([
      "+8",
      "+6",
      "+2",
      "+10",
      "+4",
      "−8",
      "+4",
    ]);
    await link(page, "Set up").click();
    await button(page, /^South’s cup 1,/).click();
    await expect(page.locator("main").getByRole("status")).toHaveText(
      "These rules need 84 shells in all, not 85.",
    );
    await expect(button(page, "Analyse this position")).toBeDisabled();
    await button(page, "Empty every cup").click();
    await tapsApart(page, 150, async () => {
      for (const number of [1, 4, 4, 5, 6, 6, 6])
        await button(page, new RegExp(`^South’s cup ${number},`)).click();
    });
    for (const [number, shells] of ["15", "32", "51", "73"])
      await button(page, new RegExp(`^North’s cup ${number},`)).press(shells);
    await page.getByLabel("North’s store").fill("33");
    await button(page, "Analyse this position").click();
    const start = "1,0,0,2,1,3,0/5,0,2,0,1,0,3 33,33 S";
    await expectStage(page, start);
    await expect(lead(page)).toContainText("Best: Cup 1 · Best play ends 4 ahead (proven).");

    await button(page, /^Cup 4 /).click();
    await expectStage(page, / N/);
    const first = await studied(page);
    await button(page, "One move back").click();
    await expectStage(page, start);
    await button(page, /^Cup 1 /).click();
    await expectStage(page, /^0,1,0,2.* N/);
    await page.goto(server.url);
    await goToPlace(page, "Learn", "Analysis board");
    await button(page, /^Line 1/).click();
    await expectStage(page, first);
    await button(page, "Share").click();
    const friend = await device(
      `${await page.getByRole("textbox", { name: "Link" }).inputValue()}.`,
    );
    await expectStage(friend, first);
    await expect(lines(friend)).toHaveText([/South: Cup 4/, /South: Cup 1/]);
    await button(page, "Close").click();
    await button(page, "Remove this line: Line 1").click();
    await button(page, "Remove this line").click();
    await expect(button(page, /^Line \d/)).toHaveText(/From move 1: South: Cup 1/);
    await button(page, "Play on from here").click();
    await expectPosition(page, start);
  },
);

test("a game of Pachisi on a real board is followed, throw by throw, and reviewed", async ({
  page,
}) => {
  await goToPlace(page, "Learn", "Analysis board");
  await link(page, "Set up").click();
  await choose(page, "Game", "Pachisi");
  const step = (colour) =>
    page.getByRole("group", { name: colour, exact: true }).getByLabel("Piece 1");
  const cloth = page.locator(".cloth");
  const { width } = await cloth.boundingBox();
  for (const [x, y] of [
    [452, 184],
    [72, 476],
  ]) {
    await cloth.click({ position: { x: width * (0.5 + x / 1040), y: width * (0.5 + y / 1040) } });
  }
  await expect(step("Yellow")).toHaveValue("9");
  await step("Red").fill("13");
  await step("Yellow").fill("30");
  await expect(page.locator("main").getByRole("status")).toContainText("shares a square with");
  await step("Yellow").fill("27");
  await choose(page, "Whose turn", "Yellow");
  await expect(button(page, "Analyse this position")).toBeEnabled();
  await page.getByText("More options").click();
  await page.getByLabel("Must be made").check();
  await expect(button(page, /Way of playing$/)).toContainText("House rules");
  await page.reload();
  await chooseWay(page, "Classic");
  await expect(button(page, /Way of playing$/)).toContainText("Classic");
  await expect(page.getByRole("group", { name: "Yellow" }).getByLabel("Piece 4")).toHaveValue("27");
  await button(page, "Analyse this position").click();
  await button(page, "3").click();
  await expect(lead(page)).toContainText(/Best: 27\s→\s30/);
  await expect(page.locator(".worth")).toHaveCount(1);
  await button(page, "Decline").press("Enter");
  await expect(button(page, "2")).toBeFocused();
  await button(page, "4").click();
  await move(page, 13, 17).first().click();
  await expectStage(page, /R:0,0,0,17/);
  await link(page, "Review this line").click();
  await expect(lead(page)).toContainText(/Yellow threw 3: declined.*Better was: Take Red’s piece/s);
});

test("lines made from a review are kept beside one's own, and two tabs keep each other's", async ({
  page,
  server,
  context,
}) => {
  const play = async (tab, number) => {
    await button(tab, new RegExp(`^Cup ${number} `)).click();
    await expectStage(tab, / N/);
  };
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`${server.url}#/board`);
    await expectStage(tab, / S/);
  }
  await play(page, 1);
  await play(other, 2);
  await page.reload();
  await expect.soft(lines(page)).toHaveText([/South: Cup 2/, /South: Cup 1/]);

  await paste(page, server, "Game: Pallanguzhi\nRules: standard shells=5\n4");
  await goToMove(page, 0);
  await link(page, "Analysis board").click();
  await play(page, 7);
  await page.goto(server.url);
  await goToPlace(page, "Learn", "Analysis board");
  await expect(lines(page)).toHaveText([/South: Cup 4/, /South: Cup 7/]);
  await button(page, /^Pallanguzhi · One round Lines: 2/).click();
  await expect(lines(page)).toHaveText([/South: Cup 2/, /South: Cup 1/]);
  await button(page, "Remove this board: Pallanguzhi · House rules").click();
  await button(page, "Remove this board").click();
  await expect(page.getByText("Your other boards")).toBeHidden();
});

test("a position being set up outlasts a reload and other rules, even while it is impossible", async ({
  page,
}) => {
  const problem = page.locator("main").getByRole("status");
  await goToPlace(page, "Learn", "Analysis board");
  await link(page, "Set up").click();
  await chooseWay(page, "Kasi Pandi");
  await button(page, /^South’s cup 1, 12 /).press("9");
  await chooseWay(page, "One round");
  await expect(problem).toContainText("These rules need 84 shells");
  await page.reload();
  await expect(button(page, /^South’s cup 1, 9 /)).toBeVisible();
  await expect(problem).toContainText("These rules need 84 shells");

  await choose(page, "Game", "Pachisi");
  const steps = page.getByRole("group", { name: "Yellow", exact: true }).getByRole("spinbutton");
  const expectSteps = (...all) =>
    expect
      .poll(() => steps.evaluateAll((fields) => fields.map((it) => it.valueAsNumber)))
      .toEqual(all);
  for (const [index, step] of ["5", "9", "20"].entries()) await steps.nth(index).fill(step);
  await choose(page, "The throw", "4");
  await chooseWay(page, "Quick");
  await expectSteps(9, 20);
  await choose(page, "Game", "Pallanguzhi");
  await expect(button(page, /^South’s cup 1, 9 /)).toBeVisible();
  await choose(page, "Game", "Pachisi");
  await expectSteps(0, 5, 9, 20);
  await button(page, "Analyse this position").click();
  await expectStage(page, /^Y:0,5,9,20 .* Y throw=4$/);
});

// Messages hold links of this form, so it must open in every later release.
test("a board's link that was sent still opens, and its picture has the mover and the throw", async ({
  page,
  server,
}) => {
  await page.goto(
    `${server.url}#/board/c0_MTbVSKEhMzsgszuQKKs1JLbZSKC5JzEtJLEpRKM7Pybc1UijITE1OLbY14grIL84syczPs1KItLLUMTJQcLIy0DFQiOQqMQEAAA/1`,
  );
  await expectStage(page, "Y:9,20 B:0,0 Y throw=4");
  await button(page, "Share").click();
  expect(await wordsOnPicture(page)).toEqual([
    "Yellow’s turn",
    "A throw of 4 is waiting to be played.",
    "Two colours · Home 0–0",
    "Pachisi · Thinnai",
  ]);
});

test("a finished game opens for anyone at the move shown, gives no seat away, and has a picture", async ({
  page,
  device,
}) => {
  await sitAt(page, "standard", undefined, "Sn");
  const table = page.url().split("/").at(-1);
  await cup(page, 6).click();
  await expect(page.locator(".log li")).toHaveCount(2);
  await resign(page);
  await button(page, "Share").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the picture").click(),
  ]);
  const picture = readFileSync(await download.path());
  // A floor with no board on it would pack into a few thousand bytes.
  expect([picture.readUInt32BE(16), picture.length > 100_000]).toEqual([1200, true]);
  const friend = await device(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(lead(friend)).toContainText("Move 2 of 2");

  await page.goBack();
  await link(page, "Review").click();
  await goToMove(page, 1);
  await expect(page).toHaveURL(/#\/game\/[\w-]+\/1$/);
  await friend.goto(page.url());
  await expect(lead(friend)).toContainText(/Move 1 of 2.*cost 18 shells/s);
  await expectStage(friend, await studied(page));
  await button(friend, "Save the game").click();
  await expect(friend.getByRole("textbox")).not.toHaveValue(new RegExp(table));
  expect(await ask(friend, { type: "finished", skip: 0 })).toMatchObject({ tables: [] });

  await friend.goto(page.url().slice(0, -20));
  await expect(friend.getByRole("heading", { level: 1 })).toContainText("cut short");
});

test("a strategy example is played along with, and Back returns to its place", async ({ page }) => {
  await goToPlace(page, "Learn", "Pallanguzhi strategy");
  const last = link(page, "Play it yourself").last();
  await last.click();
  await expect(lead(page)).toContainText("Best: Cup 1");
  await page.goBack();
  await expect(last).toBeInViewport();
});
