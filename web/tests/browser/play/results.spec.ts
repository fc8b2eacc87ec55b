import { pairUp, playTogether, seatRow, shownLink, sitDown } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import {
  button,
  caption,
  expectRecord,
  fromMenu,
  move,
  resign,
  resultScores,
  sitAt,
} from "../../support/playing";

/** The result's dialog, and its line in the list of games, both say these things. */
async function expectResult(page, title, ...notes) {
  const said = async (where) => {
    for (const note of [title, ...notes]) await expect(where).toContainText(note);
  };
  await said(page.getByRole("dialog", { name: title, exact: true }));
  await page.evaluate(() => location.assign("#/games"));
  await said(page.getByRole("main").getByRole("link", { name: title }));
}

test("a resigned game is counted with the shells in each row", async ({ page }) => {
  await sitAt(page, "traditional shells=5", "5,5,5,5,5,5,5/5,5,5,5,5,5,x 1,4 N round=2", "sN");
  await resign(page);
  expect(await resultScores(page)).toEqual([36, 34]);
  await expectResult(page, "Computer wins", "You resigned.");
  await expect(page.getByText("Computer: 36 · You: 34")).toBeVisible();
});

test("a colour that was resigned wins for the computer", async ({ page }) => {
  await sitAt(page, "standard solo=3 pieces=2", "Y:82,84 R:0,0 B:0,0 Y throw=2", "Yrb");
  await resign(page);
  const note = "Yellow resigned, and the computer played on.";
  await expectResult(page, "The computer wins with Yellow", note);
});

test("round one device, a side resigns together and the last colour is not You", async ({
  page,
}) => {
  await sitAt(page, "standard", undefined, "YRBG");
  await resign(page, "Resign as Red and Green");
  await expectResult(page, "Yellow and Black win", "Red and Green resigned.");

  await sitAt(page, "standard solo=4 pieces=2", "Y:0,0 R:0,0 B:0,0 G:82,84 G throw=2", "YRBG");
  for (const colour of ["Yellow", "Red", "Black"]) {
    await resign(page, `Resign as ${colour}`);
    await expect(caption(page)).toHaveText(`${colour} resigned.`);
  }
  await move(page, 82, 84).click();
  await expectResult(page, "Green wins", "Black resigned");
});

test("a result gives the names that it knows", async ({ page, device }) => {
  await sitAt(page, "standard", undefined, "YR?B?g");
  const link = await shownLink(page);
  await page.getByLabel("Your name").fill("Ravi");
  await page.keyboard.press("Enter");
  const loser = await sitDown(await device(link), "", "R");
  await sitDown(await device(link), "Meena");
  await resign(loser);
  await expect(loser.getByRole("dialog")).toHaveAccessibleName("Ravi and Meena win");
});

test("a turn's captures are added up, and a lost throw gives every reason", async ({ page }) => {
  await sitAt(page, "standard", "1,3,1,0,0,0,1/1,0,0,8,0,0,1 30,38 S", "SN");
  await button(page, /^Player 1’s cup 1,/).click();
  await expect(caption(page)).toHaveText("Player 1 +12, from all this turn’s captures.");

  await sitAt(page, "standard solo=2 pieces=2", "Y:0,82 B:0,20 Y throw=3", "YB");
  await expect(caption(page)).toContainText(/needs a grace.*Home needs exactly 2/);
});

test("a game that a level took over is not scored", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await playTogether([page, guest], 2);
  await fromMenu(guest, "Players");
  await button(guest, "Leave the seat").click();
  await button(guest, "Leave the seat").click();
  await expect(caption(page)).toHaveText("Meena’s seat is empty.");
  await fromMenu(page, "Players");
  await button(seatRow(page, "N"), "Give to the computer").click();
  await button(page, "Give to the computer").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await resign(page);
  await expectResult(page, "Computer wins", "The computer took over from someone who left.");
  await expectRecord(page, "Parrot", /^\s*Parrot\s*$/);
});

test.describe("when a while is no time at all", () => {
  test.use({ flags: "--away-after 0" });

  test("a win that a stand-in finished says so", async ({ page, device }) => {
    await sitAt(page, "standard", "0,0,0,0,0,0,1/0,0,9,0,0,0,0 70,4 S", "SN?");
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    const guest = await device(link);
    await button(guest, "Sit down and play").click();
    await button(guest, "Remind").click();
    await button(guest, "Let the computer stand in").click();
    const title = "You win, with the computer standing in";
    await expectResult(page, title, "The computer played some of your moves.");
    await expect(guest.getByRole("dialog")).toContainText("played some moves for Player 1.");
  });
});
