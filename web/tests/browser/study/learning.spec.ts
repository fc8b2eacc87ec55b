import { readFileSync } from "node:fs";
import { expect, SIZES, test } from "../../support/fixtures";
import {
  button,
  caption,
  cup,
  expectPosition,
  playToResult,
  position,
  sitAt,
  stopClock,
  takeLesson,
} from "../../support/playing";
import { lead, link, notice, studied } from "../../support/studying";

test.describe("phone", () => {
  test.use(SIZES.phone);

  test("a newcomer takes a lesson, plays, reviews, solves a puzzle, and saves and reopens the game", async ({
    page,
    server,
  }) => {
    await link(page, "Learn to play").click();
    await link(page, "Take the lesson").first().click();
    await cup(page, 1).click();
    await expect(page.locator("main")).toContainText("play the marked move");
    await takeLesson(page);
    await expect(page.locator("header")).toContainText("Beginner");
    await playToResult(page);
    const end = await position(page);

    await link(page, "Review").click();
    await expect(page.getByText(/\d+ of \d+ moves have proven values/)).toBeVisible();
    await button(page, "One move on").click();
    await expect(lead(page)).toContainText(
      /Move 1 of \d+\s*You: cup 7.*cost 6 shells\. Best: Cup 4 \(proven\)/s,
    );
    await expect(page).toHaveURL(/#\/game\//);
    const review = page.url();

    await page.goto(server.url);
    await link(page, "Today’s puzzle").click();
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
    await link(page, "Your games").click();
    await expect(page.getByRole("row", { name: /^Beginner (1 0 0|0 1 0|0 0 1)$/ })).toBeVisible();
    await expect(page.getByRole("link", { name: /Pallanguzhi.*Beginner/ })).toBeVisible();
    const saved = readFileSync(await download.path(), "utf8");
    const buffer = Buffer.from(`\ufeffOur game\r\n${saved.replaceAll("\n", "\r\n")}`, "utf16le");
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await button(page, "To the end").waitFor();
    await page.reload();
    await button(page, "To the end").click();
    await expect(page.locator("main")).toHaveAttribute("data-study", end);
  });

  test("with previews on, a first tap shows where a cup ends and a second sows it", async ({
    page,
  }) => {
    await sitAt(page, "standard", undefined, "Sn");
    await button(page, "Menu").click();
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
  test(`the ${name} lesson can be taken by keyboard, and ends in a game against Beginner`, async ({
    page,
    server,
  }) => {
    await page.goto(`${server.url}#/lesson/${name}`);
    await page.locator(".advised, .throw.primary").focus();
    await takeLesson(page, async (control) => {
      await expect(control).toBeFocused();
      await page.keyboard.press("Enter");
    });
    await expect(page.locator("header")).toContainText("Beginner");
    await button(page, "How to play").click();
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
  await link(page, "Learn to play").click();
  await link(page, "Take the lesson").first().click();
  await cup(page, 2).click();
  await button(page, "Next").click();
  await button(page, "How to play").click();
  await link(page, "The story of the games").click();
  await expect(step).toHaveText("The story of the games");
  await link(page, "Back").click();
  await expect(step).toHaveText("Step 2 of 5");
  await page.reload();
  await expect(lead(page)).toContainText("Sowing on");
  await link(page, "Back").click();
  await link(page, "Take the lesson").first().click();
  await expect(step).toHaveText("Step 1 of 5");
});

test("the guide follows the game's options, plays its pictures, and loses nothing", async ({
  page,
}) => {
  await sitAt(page, "traditional shells=5 pasu=sower", undefined, "SN");
  const before = await position(page);
  await button(page, "How to play").click();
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
  await button(page, "How to play").click();
  await expect(guide.getByRole("img", { name: /^Yellow/ }).first()).toHaveAccessibleName(
    /^Yellow: waiting\W+waiting\W+waiting\. Black: waiting\W+waiting\W+waiting\./,
  );
});

test("a puzzle's link holds its position, and another is always to be had", async ({
  page,
  device,
  server,
}) => {
  await page.goto(`${server.url}#/puzzle`);
  await button(page, "Hard").click();
  await expect(lead(page).getByRole("heading")).toHaveText("Hard");
  const friend = await device(`${page.url()}.`);
  await expect(friend.locator("main")).toHaveAttribute("data-study", await studied(page));
  await friend.goto(`${server.url}#/puzzle/6-6-6-6-6-6-6/6-6-6-6-6-6-6_0-0_S`);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText(
    "That position does not make a puzzle with one answer.",
  );
});
