/** Who is at the table, and how a game ends for them. */

import { invite, sitDown } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import { atEachSize } from "../../support/misfits";
import {
  boxOf,
  button,
  cup,
  expectPosition,
  fromMenu,
  goToPlace,
  link,
  resign,
  sitAt,
  startWith,
  stopClock,
  unfold,
} from "../../support/playing";

/** South's last shell takes the five opposite, and ends the game. */
const LAST_MOVE = "0,0,0,0,0,1,0/5,0,0,0,0,0,0 40,38 S";

const emblem = (page, name) => page.getByRole("radio", { name });

test("a win is cheered, and its best moment can be seen again", async ({ page }) => {
  await sitAt(page, "standard", LAST_MOVE, "Sn", "strong");
  await cup(page, 6).click();
  const result = page.getByRole("dialog", { name: "You win!" });
  await expect(result.locator(".festive")).toBeVisible();
  await expect(result).toContainText("Your best moment You: 5 shells in a single turn.");
  await button(result, "Show me").click();
  await expect(result).toBeHidden();
  await button(page, "Skip").click();
  await expect(result).toBeVisible();
});

test.describe("at normal speed", () => {
  test.use({ settings: {} });

  test("the shells are counted up, while a screen reader has the score at once", async ({
    page,
  }) => {
    await sitAt(page, "standard", LAST_MOVE, "Sn");
    await stopClock(page);
    await resign(page);
    await expect(page.getByRole("definition")).toHaveText(["41", "43"]);
    await expect(page.locator("[data-counted]")).toHaveCount(2);
    await page.clock.runFor(2000);
    await expect(page.locator("[data-counted]")).toHaveCount(0);
  });
});

test("three losses are met kindly with an easier level, which new games then keep", async ({
  page,
}) => {
  for (const _ of [1, 2, 3]) {
    await sitAt(page, "standard", LAST_MOVE, "Sn", "casual");
    await resign(page);
    await expect(page.getByRole("dialog", { name: "Parrot wins" })).toBeVisible();
  }
  const offer = button(page, "Play the Squirrel");
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(offer).toBeInViewport({ ratio: 1 });
  await offer.click();
  await expectPosition(page, /^6,6,6,6,6,6,6/);
  await link(page, "Back").click();
  await startWith(page, "Pallanguzhi");
  await expect(page.locator(".plate").first()).toContainText("Squirrel");
});

test("a result leaves the board in sight, and only a close loss was well played", async ({
  page,
}) => {
  for (const [stores, said] of [
    ["40,34", "Well played."],
    ["13,61", "The review shows where it turned."],
  ]) {
    await sitAt(page, "standard", `0,0,0,0,0,0,1/0,0,9,0,0,0,0 ${stores} S`, "Sn");
    await cup(page, 7).click();
    await expect(page.getByRole("dialog")).toContainText(said);
  }
  for await (const size of atEachSize(page, [
    [360, 640],
    [640, 360],
    [768, 1024],
    [1440, 900],
  ])) {
    const [board, result] = [
      await boxOf(page.locator(".setting")),
      await boxOf(page.getByRole("dialog")),
    ];
    const isClear = board.y + board.height <= result.y || board.x + board.width <= result.x;
    expect(isClear && board.width > 250, size).toBe(true);
    await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });
  }
});

test("a line of the log points at its cup, and a quiet move has no sentence", async ({ page }) => {
  await sitAt(page, "standard", "0,1,0,0,0,0,4/4,0,0,0,0,0,0 38,37 S", "SN");
  const played = button(page, /^Player 1’s cup 2,/);
  await played.click();
  await expect(page.locator(".log li")).toHaveText("Player 1: cup 2");
  await page.locator(".log li").hover();
  const [ring, target] = [
    await page.locator(".recalled").boundingBox(),
    await played.boundingBox(),
  ];
  expect(ring.x + ring.width / 2).toBeCloseTo(target.x + target.width / 2, 0);
});

test("an emblem is kept for the next game, and others see it and cannot take it", async ({
  page,
  device,
}) => {
  await goToPlace(page, "You");
  await button(page, "Your emblem").click();
  await emblem(page, "Kite").check();
  await button(page, "Close").click();
  await goToPlace(page, "Play");
  const guest = await device(await invite(page, "Pallanguzhi"));
  await unfold(guest, "Your name");
  await emblem(guest, "Moon").check();
  await expect(emblem(guest, "Kite")).toHaveCount(0);
  await sitDown(guest);
  await expect(page.getByRole("dialog")).toBeHidden();

  await fromMenu(page, "Players");
  await expect(emblem(page, "Kite")).toBeChecked();
  await expect(emblem(page, "Moon")).toHaveCount(0);
  await emblem(page, "Drum").check();
  await fromMenu(guest, "Players");
  await expect(emblem(guest, "Drum")).toHaveCount(0);
  await expect(emblem(guest, "Kite")).toBeVisible();
});
