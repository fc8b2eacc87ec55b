import { wordsIn } from "../../catalogues";
import { expect, ON_SITE_TOO, test } from "../../support/fixtures";
import {
  button,
  expectLevel,
  expectPosition,
  fromMenu,
  goToEnd,
  goToMove,
  link,
  move,
  sitAt,
  unfold,
} from "../../support/playing";
import { expectStage, lead, paste, studied } from "../../support/studying";
import { doubleTap } from "../../support/taps";

test(
  "a review by keyboard: the blunder, the better move, another line, and playing on",
  ON_SITE_TOO,
  async ({ page, server, onSite }) => {
    await paste(page, server, "Game: Pallanguzhi\nSouth: <b>Amma</b>\n6");
    await button(page, /^1\. <b>Amma<\/b>: Cup 6/)
      .first()
      .press("Enter");
    await expect(lead(page)).toContainText(
      "A mistake that cost 18 shells (proven). Better was: Sow cup 4, and take 8 shells.",
    );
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
  },
);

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
  const first = "1,0,0,1,0,2,2/1,0,0,0,2,0,0 38,37 N";
  await doubleTap(button(page, "Show the better move"), () => expectStage(page, first));
  await expect(lead(page)).toContainText("Another line");
  await expectStage(page, first);
  await page.locator('.playable[aria-label^="North"]').first().click();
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
  await move(page, 80, 84).click();
  await link(page, "Review").click();
  await goToMove(page, 0);
  await page.getByRole("radio", { name: "Red" }).check();
  const playOn = button(page, "Play on from here").last();
  await expect(playOn).toHaveAccessibleDescription(
    "Yellow: Person Red: Tiger Black: Person Green: Tiger",
  );
  await playOn.click();
  await expectPosition(page, start);
  await expectLevel(page, "Tiger");
  await expect(page.getByText("You", { exact: true })).toHaveCount(2);

  await page.goBack();
  await button(page, "Change who plays").click();
  await page.getByRole("group", { name: "Black" }).getByLabel("Computer").check();
  await page.getByLabel("Squirrel").check();
  await playOn.click();
  await expectLevel(page, "Squirrel");
  await expect(page.getByText("You", { exact: true })).toHaveCount(1);
});

test("a review gives a win after resigning to the computer, as the result did", async ({
  page,
}) => {
  await sitAt(page, "standard solo=3 pieces=2", "Y:80,84 R:0,5 B:0,9 Y throw=4", "Yrb");
  await fromMenu(page, "Resign");
  await page.getByRole("dialog", { name: /\?$/ }).getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("The computer wins with Yellow");
  await link(page, "Review").click();
  await goToMove(page, 0);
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
  await unfold(page, "How each played");
  for (const row of ["Choices", "Mistakes", "Lost"]) {
    await expect(page.getByRole("row", { name: `${row} 0 0` })).toBeVisible();
  }
  await button(page, /^1\. Computer: Cup 6/).click();
  await expect(lead(page)).toContainText(/Computer: cup 6.*The computer played this\./s);
});

test("a match's random opening is not counted as anyone's choice", async ({ page, server }) => {
  const note = "Note: the first 2 moves were drawn at random";
  await paste(page, server, `Game: Pallanguzhi\nSouth: Amma\n${note}\n\n6 1 2`);
  await unfold(page, "How each played");
  await expect(page.getByRole("row", { name: "Choices 1 0" })).toBeVisible();
  const mistakes = page.locator("section", { hasText: "Mistakes: Amma" });
  await expect(mistakes.getByRole("button")).toHaveText([/3\. Amma: Cup 2/]);
});

test.describe("in Tamil", () => {
  test.use({ settings: { speed: "instant", language: "ta" } });

  test("a saved game that the computer started opens from the person's side, and keeps its level", async ({
    page,
    server,
  }) => {
    const t = wordsIn("ta");
    await page.goto(`${server.url}#/games`);
    await page.locator("summary").click();
    await page
      .getByRole("textbox")
      .fill("Game: Pallanguzhi\nSouth: Computer (strong)\nNorth: Amma\n4");
    await button(page, t("open-pasted")).click();
    await expect(page.locator(".plate")).toContainText([t("creature-strong"), "Amma"]);
    await button(page, t("play-on-here")).click();
    await expectLevel(page, t("creature-strong"));
  });
});

test("two tabs keep their own records, each at its move", async ({ page, context, server }) => {
  await paste(page, server, ENDGAME);
  await goToMove(page, 3);
  const other = await context.newPage();
  await paste(
    other,
    server,
    "Game: Pachisi\nPosition: Y:0,0,0,9 R:0,0,0,0 B:0,0,0,0 G:0,0,0,0 Y\nt2 9-11",
  );
  await goToEnd(other);
  for (const [tab, place] of [
    [page, "Move 3 of 7"],
    [other, "Move 2 of 2"],
  ]) {
    await expect(lead(tab)).toContainText(place);
    await tab.reload();
    await expect(lead(tab)).toContainText(place);
  }
});

test("a slow reload just after a step keeps the move", async ({ page, server }) => {
  await paste(page, server, ENDGAME);
  await expect(page).not.toHaveURL(/#\/(games|review)$/);
  await page.route(server.url, async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await route.continue();
  });
  await goToMove(page, 3);
  await expect(lead(page)).toContainText("Move 3 of 7");
  // The address bar is due to follow the step while the page is on its way.
  await page.reload();
  await expect(lead(page)).toContainText("Move 3 of 7");
});

test("a review opens at the costliest mistake, unless its link gives a move", async ({
  page,
  server,
}) => {
  await paste(page, server, "Game: Pallanguzhi\n4 1 1");
  await expect(lead(page)).toContainText(/Move [23] of 3.*A mistake/s);
  await expect(page).toHaveURL(/#\/game\/.*\/[23]$/);
  await page.goto(page.url().replace(/\d$/, "0"));
  await page.getByRole("heading", { name: "Turning points" }).waitFor();
  await expect(lead(page)).toContainText("Move 0 of 3");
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
  await unfold(page, "Luck and skill");
  await expect(page.getByRole("row", { name: /^Luck \+\d\d/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Lost \d\d 0$/ })).toBeVisible();
  await expect(lead(page)).toContainText("Move 2 of 4");
  await page.getByRole("slider").press("ArrowLeft");
  await expect(lead(page)).toContainText(/Yellow threw 10.*Luck: \+/s);
  await page.getByRole("slider").press("ArrowRight");
  await expect(lead(page)).toContainText("Better was: Take Black’s piece.");
  await button(page, "Show the better move").click();
  await button(page, "Back to the game").click();
  await expect(lead(page)).toContainText("Move 2 of 4");
  await button(page, "One move back").click();
  await move(page, 10, 20).click();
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
