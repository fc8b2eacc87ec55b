import { invite, pairUp, playTogether, sitDown } from "../../support/company";
import { expect, ON_SITE_TOO, test } from "../../support/fixtures";
import {
  ask,
  button,
  card,
  cup,
  expectRecord,
  fromMenu,
  goHome,
  goToPlace,
  headline,
  inProgress,
  resign,
  sitAt,
  startWith,
} from "../../support/playing";

const rows = (page) => page.getByRole("listitem").filter({ hasText: "Last played" });
const listed = async (page) => (await ask(page, { type: "list" })).tables.length;
const goToList = (page) => goToPlace(page, "You", "All your games");

async function playedOnce(page) {
  await sitAt(page, "standard", undefined, "Sn", "casual");
  await cup(page, 4).click();
  await expect(page.locator(".log li")).toHaveCount(2);
}

test("games that were only looked at do not pile up", ON_SITE_TOO, async ({ page }) => {
  await playedOnce(page);
  await goHome(page);
  for (let times = 0; times < 7; times++) {
    await startWith(page, "Pallanguzhi");
    await expect(headline(page)).toHaveText("Your turn");
    await goHome(page);
    await expect(inProgress(page)).toHaveCount(1);
  }
  await expect.poll(() => listed(page)).toBe(6);
});

test(
  "a game is removed with a moment to undo, and is then gone from every tab",
  ON_SITE_TOO,
  async ({ page, context }) => {
    await playedOnce(page);
    const tab = await context.newPage();
    await tab.goto(page.url());
    await expect(headline(tab)).toHaveText("Your turn");
    await page.clock.install();
    await goToList(page);
    await rows(page).waitFor();
    await page.clock.pauseAt(Date.now() + 3_600_000);

    await button(page, "Remove").click();
    await expect(rows(page)).toContainText("Removed.");
    await page.reload();
    await page.getByRole("heading", { name: "Your games" }).waitFor();
    // The site starts its Worker only after the first frame.
    await page.clock.runFor(100);
    await button(page, "Undo").click();
    await page.clock.runFor(9000);
    await expect(rows(page).getByRole("link")).toContainText("Your turn");
    expect(await listed(page)).toBe(1);

    await button(page, "Remove").click();
    await page.clock.runFor(9000);
    await expect(rows(page)).toHaveCount(0);
    await expect(tab.getByRole("heading", { level: 1 })).toContainText("cancelled or removed");
    expect(await listed(page)).toBe(0);
  },
);

test("a tap that just misses Undo does not remove the next game", async ({ page }) => {
  await playedOnce(page);
  await playedOnce(page);
  await page.clock.install();
  await goToList(page);
  await expect(rows(page)).toHaveCount(2);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Remove").first().click();
  await page.clock.runFor(8000);
  await expect(rows(page)).toHaveCount(1);
  await button(page, "Remove").click();
  await page.clock.runFor(9000);
  expect(await listed(page)).toBe(1);
});

test(
  "a finished game takes its score with it, even if the page is reloaded at once",
  ON_SITE_TOO,
  async ({ page, server }) => {
    await playedOnce(page);
    await resign(page);
    await page.getByRole("dialog", { name: "Parrot wins" }).waitFor();
    await page.clock.install();
    await expectRecord(page, "Parrot", "Won 0 of 1");
    await page.goto(`${server.url}#/games`);
    await button(page, "Remove").click();
    await page.reload();
    await page.getByRole("heading", { name: "Your games" }).waitFor();
    await page.clock.fastForward(9000);
    await expect(page.getByText("Games that you finish will be")).toBeVisible();
    await expectRecord(page, "Parrot", /^\s*Parrot\s*$/);
  },
);

test("an invitation is cancelled, and its guest is told", async ({ page, device }) => {
  const guest = await device(await invite(page, "Pallanguzhi"));
  await button(guest, "Sit down and play").waitFor();
  await button(page, "Close").click();
  await button(page, "Menu").click();
  await expect(button(page, "Resign")).toBeHidden();
  await button(page, "Cancel the invitation").click();
  await button(page, "Cancel the invitation").click();
  await expect(card(page, "Pachisi")).toBeVisible();
  await expect(guest.getByRole("heading", { level: 1 })).toContainText("cancelled or removed");
  expect(await listed(page)).toBe(0);
});

test("a rematch is declined, withdrawn and taken up, and the first link leads to the latest game", async ({
  page,
  device,
}) => {
  const link = await invite(page, "Pallanguzhi");
  const guest = await sitDown(await device(link));
  await resign(guest);
  await button(guest, "Play again").click();
  await expect(headline(guest)).toHaveText("Your turn");
  await button(page, "Decline the rematch").click();
  await expect(guest.getByRole("alert")).toHaveText(/^Player 1 does not want another game/);

  await button(guest, "Play again").click();
  await expect(page.getByRole("alert")).toHaveText("Player 2 would like another game.");
  await fromMenu(guest, "Withdraw the rematch");
  await button(guest, "Withdraw the rematch").click();
  await expect(guest.getByRole("dialog")).toHaveAccessibleName("Player 1 wins");
  await expect(page.getByRole("alert")).toBeHidden();

  const first = page.url();
  for (const games of [2, 3]) {
    await button(guest, "Play again").click();
    await page.getByRole("alert").waitFor();
    await button(page, "Play again").click();
    for (const each of [page, guest]) await expect(each.getByRole("dialog")).toBeHidden();
    await playTogether([page, guest], 2);
    if (games === 3) break;
    await resign(guest);
    await expect(page.getByRole("dialog")).toContainText("Player 2: 0 · You: 2");
  }
  await expect(headline(page)).toHaveText("Your turn");
  await guest.goto(link);
  await expect(headline(guest)).toHaveText("Player 1’s turn");
  await page.goto(first);
  await expect(button(page, "Go to the next game")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("Back from a rematch leads to where the games began", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await resign(guest);
  await button(guest, "Play again").click();
  await expect(headline(guest)).toHaveText("Your turn");
  await button(page, "Play again").click();
  await expect(headline(page)).toHaveText("Meena’s turn");
  await page.goBack();
  await expect(card(page, "Pachisi")).toBeVisible();
});

test("removing a game in progress leaves the seat", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await goToList(guest);
  await button(guest, "Remove").click();
  await expect(rows(guest)).toContainText("You leave your seat");
  await guest.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByRole("log")).toContainText("Meena’s seat is empty.");
});
