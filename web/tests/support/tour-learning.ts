import { expect } from "@playwright/test";
import { button, sitAt } from "./playing";

const RECORDS = {
  pallanguzhi: "Game: Pallanguzhi\nPosition: 0,0,0,1,4,1,1/0,3,1,1,1,3,1 30,37 S\n4 4 7 6 6 3 7",
  pachisi:
    "Game: Pachisi\nPosition: Y:0,11,22,74 R:0,0,15,38 B:0,45,51,84 G:0,12,12,80 Y\nt10 pass t3 11-14 t2 15-17 t2 45-47 t4 80-84",
};

/** The screens for learning, review, analysis, practice and records. */
export async function* tourLearning(page, { t, press, go, inDialog }) {
  const heading = (key) =>
    page
      .getByRole("heading", { name: t(key), exact: true })
      .first()
      .waitFor();
  const follow = (key) => page.getByRole("link", { name: t(key), exact: true }).click();
  await go("#/learn");
  await heading("learn-further");
  yield "learn";
  await go("#/history");
  await heading("further-reading");
  yield "history";
  await go("#/lesson/standard");
  await page.locator(".advised").waitFor();
  yield "lesson";
  await go("#/lesson/pachisi");
  await press("throw");
  await page.locator(".advised").waitFor();
  yield "pachisi-lesson";
  await page.locator(".advised").click();
  await button(page, t("lesson-onward")).waitFor();
  yield "lesson-done";

  await sitAt(page, "standard", undefined, "Sn");
  await press("hint");
  await page.locator(".advised").waitFor();
  yield "hint";

  await go("#/puzzle/0-0-0-1-4-1-1/0-3-1-1-1-3-1_30-37_S");
  await page.locator("[data-study] .playable").first().waitFor();
  yield "puzzle";

  for (const [game, record] of Object.entries(RECORDS)) {
    await go("#/games");
    await page.locator("li a").first().waitFor();
    if (game === "pachisi") yield "games";
    await page.locator("summary").click();
    await page.getByRole("textbox").fill(record);
    await press("open-pasted");
    await heading("turning-points");
    await page.locator(".more li button").first().click();
    await expect(page.locator(".mistake")).toBeVisible();
    await press("rank-moves");
    if (game === "pallanguzhi") await page.locator("ol li").first().waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    yield `${game}-review`;
  }
  yield* inDialog("play-on", "play-on-change");
  yield* inDialog("save", "save-game");
  yield* inDialog("share", "share");

  await follow("analysis-board");
  await page.locator("[data-after-jump][href]").waitFor();
  yield "pachisi-analysis";
  const pachisiBoard = page.url();
  await follow("set-up");
  await page.locator(".cloth .piece").first().waitFor();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  yield "pachisi-set-up";
  await go("#/board");
  await page.locator(".worth").first().waitFor();
  yield "analysis";
  await follow("set-up");
  await press("edit-empty-all");
  await page.locator(".verdict .problem").waitFor();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  yield "set-up";
  await press("set-up-opening");
  await press("set-up-done");
  await page.locator(".worth").first().waitFor();
  await go(pachisiBoard);
  await heading("analysis-others");
  yield "other-boards";
  await go("#/practice");
  await heading("drills");
  yield "practice";
  await go("#/progress");
  await button(page, t("practice-clear")).waitFor();
  await heading("game-pachisi");
  yield "progress";
  await go("#/primer/pachisi-strategy");
  await heading("lesson-race-throws");
  yield "strategy";
}
