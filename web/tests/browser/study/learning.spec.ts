import { readFileSync } from "node:fs";
import { expect, SIZES, test } from "../../support/fixtures";
import {
  button,
  caption,
  cup,
  expectLevel,
  expectPosition,
  expectRecord,
  fromMenu,
  goToEnd,
  goToMove,
  goToPlace,
  link,
  playToResult,
  position,
  sitAt,
  stopClock,
  takeLesson,
  unfold,
} from "../../support/playing";
import { lead, notice, studied } from "../../support/studying";

test.describe("phone", () => {
  test.use(SIZES.phone);

  test("a newcomer takes a lesson, plays, reviews, solves a puzzle, and saves and reopens the game", async ({
    page,
    server,
  }) => {
    await goToPlace(page, "Learn");
    await link(page, /^Lesson:/)
      .first()
      .click();
    await cup(page, 1).click();
    await expect(page.locator("main")).toContainText("play the marked move");
    await takeLesson(page);
    await expectLevel(page, "Squirrel");
    await playToResult(page);
    const end = await position(page);

    await link(page, "Review").click();
    await unfold(page, "How each played");
    await expect(page.getByText(/\d+ of \d+ moves have proven values/)).toBeVisible();
    await goToMove(page, 1);
    await expect(lead(page)).toContainText(
      /Move 1 of \d+\s*You: cup 7.*cost 6 shells \(proven\)\.\s+Better was: Sow cup 4, and take 8 shells/s,
    );
    await expect(page).toHaveURL(/#\/game\//);
    const review = page.url();

    await page.goto(server.url);
    await goToPlace(page, "Learn");
    await expect(link(page, /^Lesson: One round/)).toHaveAccessibleName(/Done$/);
    await expect(link(page, /^Lesson: In rounds/)).toHaveAttribute("aria-current", "step");
    await link(page, /^Today’s puzzle/).click();
    const start = await studied(page);
    for (let tried = 0; ; tried++) {
      await page.locator(".playable").nth(tried).click();
      await expect(lead(page)).toContainText(/Solved!|Not that one/);
      if (await page.getByText("Solved!").isVisible()) break;
      await expect(page.locator("main")).toHaveAttribute("data-study", / -$/);
      await button(page, "Try again").click();
      await expect(page.locator("main")).toHaveAttribute("data-study", start);
    }

    await page.goto(review);
    await button(page, "Save the game").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save as a file").click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^pallanguzhi-[\d-]+\.txt$/);
    await page.goto(server.url);
    await expectRecord(page, "Squirrel", /Won [01] of 1/);
    await goToPlace(page, "You", "All your games");
    await unfold(page, "Open a saved game");
    await expect(page.getByRole("link", { name: /Pallanguzhi.*Squirrel/ })).toBeVisible();
    const saved = readFileSync(await download.path(), "utf8");
    const buffer = Buffer.from(`\ufeffOur game\r\n${saved.replaceAll("\n", "\r\n")}`, "utf16le");
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await button(page, "To the end").waitFor();
    await page.reload();
    await goToEnd(page);
    await expect(page.locator("main")).toHaveAttribute("data-study", end);
  });

  test("with previews on, a first tap shows where a cup ends and a second sows it", async ({
    page,
  }) => {
    await sitAt(page, "standard", undefined, "Sn");
    await fromMenu(page, "Settings");
    await page.getByRole("group", { name: "Preview my moves" }).getByLabel("On").check();
    await button(page, "Close").tap();
    await page.locator('.cup[data-foreseen="true"]').first().waitFor();
    await cup(page, 4).tap();
    await expect(caption(page)).toHaveText("Ends in Computer’s cup 3. It takes 8.");
    await expectPosition(page, "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S");
    await cup(page, 4).tap();
    await expect(page.getByRole("log")).toContainText("You: cup 4");
  });
});

for (const name of ["traditional", "pachisi"]) {
  test(`the ${name} lesson can be taken by keyboard, and ends in a game against the Squirrel`, async ({
    page,
    server,
  }) => {
    await page.goto(`${server.url}#/lesson/${name}`);
    await page.locator(".advised, .throw.primary").focus();
    await takeLesson(page, async (control) => {
      await expect(control).toBeFocused();
      await page.keyboard.press("Enter");
    });
    await expectLevel(page, "Squirrel");
    await fromMenu(page, "How to play");
    await expect(page.getByRole("dialog")).toContainText(
      name === "pachisi" ? /has 2 pieces.*A waiting piece enters on any throw/s : /after 2 rounds/,
    );
  });
}

test("a stray tap is answered beside a lesson's or a puzzle's words, and then no more", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}#/lesson/standard`);
  await cup(page, 2).click();
  await button(page, "Next").waitFor();
  await cup(page, 1).click({ force: true });
  await expect(lead(page)).toContainText("One shell fell in each cup");
  await expect(notice(page)).toBeHidden();

  await page.goto(`${server.url}#/puzzle/0-0-0-1-4-1-1/0-3-1-1-1-3-1_30-37_S`);
  await expect(lead(page)).toContainText("Only one cup wins");
  await stopClock(page);
  await cup(page, 1).click({ force: true });
  await expect(notice(page)).toContainText("Cup 1 is empty");
  await expect(lead(page)).toContainText("Only one cup wins");
  await page.clock.runFor(5000);
  await expect(notice(page)).toBeHidden();
});

test("a lesson keeps its step through the history and a reload, but is taken afresh", async ({
  page,
}) => {
  const step = page.getByRole("heading", { level: 1 });
  await goToPlace(page, "Learn");
  await link(page, /^Lesson:/)
    .first()
    .click();
  await cup(page, 2).click();
  await button(page, "Next").click();
  await fromMenu(page, "How to play");
  await link(page, "The story of the games").click();
  await expect(step).toHaveText("The story of the games");
  await link(page, "Back").click();
  await expect(step).toHaveText("Step 2 of 5");
  await page.reload();
  await expect(lead(page)).toContainText("Sowing on");
  await link(page, "Back").click();
  await link(page, /^Lesson:/)
    .first()
    .click();
  await expect(step).toHaveText("Step 1 of 5");
});

test("the guide follows the game's options, plays its pictures, and loses nothing", async ({
  page,
}) => {
  await sitAt(page, "traditional shells=5 pasu=sower", undefined, "SN");
  const before = await position(page);
  await fromMenu(page, "How to play");
  const guide = page.getByRole("dialog");
  await expect(guide).toContainText(
    /with 5 shells in a full cup.*whoever is sowing takes them.*Ruling:/s,
  );
  const pasu = guide.locator("section", { hasText: "whoever is sowing" });
  await expect(pasu.getByRole("img")).toHaveAccessibleName(/Cups 1 to 7/);
  await button(pasu, "Show me").click();
  await expect(pasu.getByRole("status")).toContainText("Player 1 +8. Pasu!");
  const rounds = guide.locator("section", { hasText: "refills their cups with 5" });
  await button(rounds, "Show me").click();
  await expect(rounds.getByRole("img")).toHaveAccessibleName(/Cups 1 to 7: 5, 5, 5, 5, 5, 5, 5\./);
  await page.keyboard.press("Escape");
  await expectPosition(page, before);

  await sitAt(page, "standard solo=2 pieces=3", undefined, "YB");
  await fromMenu(page, "How to play");
  await expect(guide.getByRole("img", { name: /^Yellow/ }).first()).toHaveAccessibleName(
    /^Yellow: waiting\W+waiting\W+waiting\. Black: waiting\W+waiting\W+waiting\./,
  );
});

test("a puzzle's link holds its position, and another is always to be had", async ({
  page,
  device,
  server,
}) => {
  await page.goto(`${server.url}#/practice`);
  await button(page, "Hard").click();
  await expect(lead(page).getByRole("heading")).toHaveText("Hard");
  const friend = await device(`${page.url()}.`);
  await expect(friend.locator("main")).toHaveAttribute("data-study", await studied(page));
  await friend.goto(`${server.url}#/puzzle/6-6-6-6-6-6-6/6-6-6-6-6-6-6_0-0_S`);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText(
    "That position does not make a puzzle with one answer.",
  );
});
