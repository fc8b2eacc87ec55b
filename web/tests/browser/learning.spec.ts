import { readFileSync } from "node:fs";
import { wordsIn } from "../catalogues";
import { pairUp } from "./company";
import { expect, SIZES, test } from "./fixtures";
import {
  button,
  caption,
  cup,
  expectPosition,
  playToResult,
  position,
  sitAt,
  startWith,
  stopClock,
  takeLesson,
} from "./playing";
import { doubleTap } from "./taps";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const lead = (page) => page.locator(".lead");
const notice = (page) => page.locator(".board .notice");
const expectStage = (page, expected) =>
  expect(page.locator("main")).toHaveAttribute("data-study", expected);
const studied = (page) => page.locator("[data-study]").getAttribute("data-study");

async function paste(page, server, record) {
  await page.goto(`${server.url}#/games`);
  await page.getByRole("textbox").fill(record);
  await button(page, "Open").click();
}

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

test("a hint marks the best move and gives a true reason", async ({ page }) => {
  await sitAt(page, "standard", undefined, "Sn");
  await button(page, "Hint").click();
  await expect(caption(page)).toHaveText("Cup 4. It takes 8. Best play ends 10 ahead (proven).");
  await expect(page.locator(".advised")).toHaveAccessibleName(/^your cup 4,/);
  await sitAt(page, "standard solo=2 pieces=2", "Y:10,27 B:64,84 Y throw=3", "Yb");
  await button(page, "Hint").click();
  await expect(caption(page)).toHaveText("27 → 30. It captures Black.");
});

test("in a game of rounds, a hint, a review and a ranking speak only of the round", async ({
  page,
  server,
}) => {
  const start = "0,0,0,1,4,1,1/0,3,1,1,1,3,1 30,37 S";
  await sitAt(page, "traditional", start, "Sn");
  await button(page, "Hint").click();
  await expect(caption(page)).toContainText("Best play ends the round");
  await paste(page, server, `Game: Pallanguzhi\nRules: traditional\nPosition: ${start}\n4`);
  await button(page, "One move on").click();
  await expect(lead(page)).toContainText("this round");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /ends the round/);
  await button(page, "Rank the moves").click();
  await expect(page.locator("ol li").first()).toContainText("Best play ends the round");
});

test.describe("with previews on", () => {
  test.use({ settings: { speed: "instant", preview: "on" } });

  test("each Pachisi move shows its chance of being hit, but not between people unless agreed", async ({
    page,
    device,
    server,
    onSite,
  }) => {
    await sitAt(page, "standard solo=2 pieces=2", "Y:31,36 B:64,84 Y throw=2", "Yb");
    await expect(button(page, /31 → 33/)).toHaveAccessibleName(/36% chance of being hit/);
    await expect(button(page, /36 → 38/)).toHaveAccessibleName(/out of reach/);

    await page.goto(server.url);
    if (onSite) await sitAt(page, "standard", undefined, "SN");
    else await pairUp(page, device);
    await expect(button(page, "Hint")).toBeHidden();
    await page.goto(server.url);
    await startWith(page, "Pallanguzhi", {
      "Far row": "Person",
      "Hints and previews between people": "Allowed",
    });
    await expect(button(page, "Hint")).toBeVisible();
  });
});

test("a review by keyboard: the blunder, the better move, another line, and playing on", async ({
  page,
  server,
  onSite,
}) => {
  await paste(page, server, "Game: Pallanguzhi\nSouth: <b>Amma</b>\n6");
  await button(page, /^1\. <b>Amma<\/b>: Cup 6/)
    .first()
    .press("Enter");
  await expect(lead(page)).toContainText("A mistake that cost 18 shells. Best: Cup 4 (proven).");
  await expect(button(page, "Show the better move")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(lead(page)).toContainText(/Another line.*cup 4/s);
  await expect(page.locator("main")).toHaveAttribute("data-study", /8,0 N$/);
  await button(page, "Rank the moves").press("Enter");
  // The site stops at a deadline, which a slow machine reaches first.
  const ranked = onSite ? /10 behind \(proven\)|\(an estimate\)/ : "10 behind (proven)";
  await expect(page.locator("ol li").first()).toContainText(ranked);
  await page.locator(".playable").first().press("Enter");
  await expect(page.locator("main")).toHaveAttribute("data-study", / S/);
  const line = await studied(page);
  await button(page, "Play on from here").press("Enter");
  await expectPosition(page, line);
});

const ENDGAME = "Game: Pallanguzhi\nPosition: 0,0,0,1,4,1,1/0,3,1,1,1,3,1 30,37 S\n4 4 7 6 6 3 7";

test("a double tap shows the better move, and its line can be stepped through and reloaded", async ({
  page,
  server,
}) => {
  await paste(page, server, ENDGAME);
  await page.locator(".more li button").first().click();
  const place = await lead(page)
    .getByRole("heading")
    .filter({ hasText: /^Move [1-9]/ })
    .textContent();
  await doubleTap(button(page, "Show the better move"), () => expectStage(page, / N/));
  await expect(lead(page)).toContainText("Another line");
  const first = await studied(page);
  await page.locator(".playable").first().click();
  await expect(page.locator("main")).not.toHaveAttribute("data-study", first);
  const second = await studied(page);

  await button(page, "One move back").click();
  await expectStage(page, first);
  await page.reload();
  await expectStage(page, first);
  await button(page, "One move on").click();
  await expectStage(page, second);
  await expect(button(page, "One move on")).toBeDisabled();
  await button(page, "Back to the game").click();
  await expect(lead(page)).toContainText(place);
});

test("playing on keeps the level and the colours, says so, and lets them be changed", async ({
  page,
}) => {
  const start = "Y:80,84 R:30,84 B:84,84 G:61,70 Y throw=4";
  await sitAt(page, "standard pieces=2", start, "YrBg", "strong");
  await button(page, /80 → 84/).click();
  await link(page, "Review").click();
  await page.getByRole("radio", { name: "Red" }).check();
  const playOn = button(page, "Play on from here").last();
  await expect(playOn).toHaveAccessibleDescription(
    "Yellow: Person Red: Computer (Strong) Black: Person Green: Computer (Strong)",
  );
  await playOn.click();
  await expectPosition(page, start);
  await expect(page.locator("header")).toContainText("Strong");
  await expect(page.getByText("You", { exact: true })).toHaveCount(2);

  await page.goBack();
  await button(page, "Change who plays").click();
  await page.getByRole("group", { name: "Black" }).getByLabel("Computer").check();
  await page.getByLabel("Beginner").check();
  await playOn.click();
  await expect(page.locator("header")).toContainText("Beginner");
  await expect(page.getByText("You", { exact: true })).toHaveCount(1);
});

test("a review gives a win after resigning to the computer, as the result did", async ({
  page,
}) => {
  await sitAt(page, "standard solo=3 pieces=2", "Y:80,84 R:0,5 B:0,9 Y throw=4", "Yrb");
  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await page.getByRole("dialog", { name: /\?$/ }).getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("The computer wins with Yellow");
  await link(page, "Review").click();
  await expect(lead(page)).toContainText("The computer wins with Yellow");
  await expect(page.getByRole("region", { name: "Result" })).toContainText(
    "Yellow resigned, and the computer played on.",
  );
  await button(page, "One move on").click();
  await expect(lead(page)).toContainText("The computer played this.");
});

test("a stand-in's mistake is not listed or counted as the person's", async ({ page, server }) => {
  const standIn = "Stand-in: South was away, and the computer played for it in actions 1-1";
  await paste(page, server, `Game: Pallanguzhi\nSouth: Amma\n${standIn}\n6`);
  await expect(page.locator("section", { hasText: "Mistakes: Amma" })).toContainText("None.");
  for (const row of ["Choices", "Mistakes", "Lost"]) {
    await expect(page.getByRole("row", { name: `${row} 0 0` })).toBeVisible();
  }
  await button(page, /^1\. Computer: Cup 6/).click();
  await expect(lead(page)).toContainText(/Computer: cup 6.*The computer played this\./s);
});

test.describe("in Tamil", () => {
  test.use({ settings: { speed: "instant", language: "ta" } });

  test("a saved game that the computer started opens from the person's side, and keeps its level", async ({
    page,
    server,
  }) => {
    const t = wordsIn("ta");
    await page.goto(`${server.url}#/games`);
    await page
      .getByRole("textbox")
      .fill("Game: Pallanguzhi\nSouth: Computer (strong)\nNorth: Amma\n4");
    await button(page, t("open-pasted")).click();
    await expect(page.locator(".plate")).toContainText([t("name-computer"), "Amma"]);
    await button(page, t("play-on-here")).click();
    await expect(page.locator("header")).toContainText(t("option-level-strong"));
  });
});

test("two tabs keep their own records, each at its move", async ({ page, context, server }) => {
  await paste(page, server, ENDGAME);
  await button(page, "One move on").click();
  const other = await context.newPage();
  await paste(
    other,
    server,
    "Game: Pachisi\nPosition: Y:0,0,0,9 R:0,0,0,0 B:0,0,0,0 G:0,0,0,0 Y\nt2 9-11",
  );
  await button(other, "To the end").click();
  for (const [tab, place] of [
    [page, "Move 1 of 7"],
    [other, "Move 2 of 2"],
  ]) {
    await expect(lead(tab)).toContainText(place);
    await tab.reload();
    await expect(lead(tab)).toContainText(place);
  }
});

test("a Pachisi review tells luck from skill, and its chart is a slider", async ({
  page,
  server,
}) => {
  await paste(
    page,
    server,
    "Game: Pachisi\nRules: standard solo=2 pieces=2\nPosition: Y:10,20 B:64,84 Y\nt10 pass t2 10-12",
  );
  await expect(page.getByRole("row", { name: /^Luck \+\d\d/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Lost \d\d 0$/ })).toBeVisible();
  await page.getByRole("slider").press("ArrowRight");
  await expect(lead(page)).toContainText(/Yellow threw 10.*Luck: \+/s);
  await page.getByRole("slider").press("ArrowRight");
  await expect(lead(page)).toContainText("Best: 20 → 30");
  await button(page, "Show the better move").click();
  await button(page, "Back to the game").click();
  await expect(lead(page)).toContainText("Move 2 of 4");
  await button(page, "One move back").click();
  await button(page, /10 → 20/).click();
  await button(page, "Back to the game").click();
  await expect(lead(page)).toContainText("Move 1 of 4");
});

test("a bad record names its line and keeps what was typed, and a large one opens", async ({
  page,
  server,
}) => {
  await paste(page, server, "Game: Pallanguzhi\n1\n1");
  await expect(page.getByRole("alert")).toContainText(
    "Line 3: Move 2, “1”, cannot be played. Cup 1 is empty.",
  );
  await expect(page.getByRole("textbox")).toHaveValue(/^Game/);
  const file = (bytes) => ({
    name: "a.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("Game: Pallanguzhi\nRule: x\n4 #".padEnd(bytes)),
  });
  await page.getByLabel("Choose a file").setInputFiles(file(2 ** 20 + 1));
  await expect(page.getByRole("alert")).toHaveText("A record can be at most 1 MiB.");
  await page.getByLabel("Choose a file").setInputFiles(file(2 ** 20));
  await expect(page.getByText("Was it meant as Rules?")).toBeVisible();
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
