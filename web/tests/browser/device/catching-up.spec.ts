/** A device's own games, with a server to keep them. The simulation has the harder cases. */

import { goToYou, otherDeviceOf, setSignal } from "../../support/bus";
import { linkBehind, pairUp } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import { inStore, moves, openWithCupFour, ready, storedEntries } from "../../support/on-device";
import {
  ask,
  button,
  cup,
  expectPosition,
  fromMenu,
  goHome,
  goToEnd,
  headline,
  inProgress,
  position,
  startWith,
} from "../../support/playing";
import { paste } from "../../support/studying";

test.use({ engine: true });

const hasEngine = (page) => page.waitForFunction(() => localStorage["thinnai.engine"]);
const onServer = async (page) =>
  (await ask(page, { type: "list" })).tables.map(({ view }) => view.version);

/** Begins a game on the device, and returns its position once the server has it. */
async function begin(page) {
  await hasEngine(page);
  await startWith(page, "Pallanguzhi");
  const left = await openWithCupFour(page);
  await goHome(page);
  await expect.poll(() => onServer(page)).toEqual([3]);
  await inProgress(page).click();
  await expectPosition(page, left);
  return left;
}

async function playNth(page, index) {
  await page.locator(".playable").nth(index).click();
  await expect(moves(page)).toHaveCount(4);
  await page.locator(".playable").first().waitFor();
  return position(page);
}

test("moves that nobody awaits are sent within a minute", async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await begin(page);
  await playNth(page, 0);
  await page.clock.fastForward(60_000);
  await expect.poll(() => onServer(page)).toEqual([5]);
});

test("moves are sent at once when the player has another device", async ({ page, device }) => {
  await begin(page);
  const table = page.url();
  const other = await otherDeviceOf(page, device);
  for (const each of [page, other]) await each.goto(table);
  await expectPosition(other, await playNth(page, 0));
});

test("two devices that play on from one position end with both games", async ({
  page,
  device,
  server,
}) => {
  const [left, table] = [await begin(page), page.url()];
  const other = await otherDeviceOf(page, device);
  await expect.poll(() => storedEntries(other)).toHaveLength(3);
  await hasEngine(other);
  const reached = [];
  for (const each of [page, other]) {
    await each.goto(table);
    await expectPosition(each, left);
    await setSignal(each, server, false);
  }
  for (const [index, each] of [page, other].entries()) reached.push(await playNth(each, index));

  await setSignal(page, server, true);
  await expect.poll(() => onServer(page)).toEqual([5]);
  await setSignal(other, server, true);
  await expect(other).not.toHaveURL(table);
  await expect(other.locator("main")).toContainText("now a game of their own");
  await expectPosition(other, reached[1]);
  await expectPosition(page, reached[0]);
  await goHome(page);
  await expect(inProgress(page)).toHaveCount(2);
  await goHome(other);
  await expect(other.locator("main")).toContainText("now a game of their own");
});

test("a game on a device can be watched by its link", async ({ page, device }) => {
  const left = await begin(page);
  await fromMenu(page, "Players");
  const watcher = await device(await linkBehind(page, "A link for watching"));
  await expectPosition(watcher, left);
  await expectPosition(watcher, await playNth(page, 0));
});

test("a device that is signed out drops its games when it next connects", async ({
  page,
  device,
  server,
}) => {
  const left = await begin(page);
  const other = await otherDeviceOf(page, device);
  await goHome(page);
  await setSignal(page, server, false);
  await goToYou(other);
  await button(other, "Sign out").last().click();
  await button(other.getByRole("dialog"), "Sign out").click();
  await expect(other.getByRole("dialog")).toBeHidden();

  await setSignal(page, server, true);
  await expect.poll(() => storedEntries(page)).toEqual([]);
  await expect(inProgress(page)).toHaveCount(0);
  await goHome(other);
  await inProgress(other).click();
  await expectPosition(other, left);
});

test("being forgotten clears a player's games from each of their devices", async ({
  page,
  device,
}) => {
  await begin(page);
  const other = await otherDeviceOf(page, device);
  await expect.poll(() => storedEntries(other)).toHaveLength(3);
  await goToYou(other);
  await button(other, "Forget me").click();
  await button(other.getByRole("dialog"), "Forget me").click();
  for (const each of [page, other]) await expect.poll(() => storedEntries(each)).toEqual([]);
});

test("a game that the server refuses says why, and stays on the device", async ({
  device,
  server,
}) => {
  const page = await device(server.url, { serviceWorkers: "allow" });
  await ready(page);
  await setSignal(page, server, false);
  await startWith(page, "Pallanguzhi");
  const left = await openWithCupFour(page);
  const [first] = await storedEntries(page);
  const table = page.url().split("/").at(-1);
  await inStore(page, "entries", "put", [
    JSON.stringify(first).replace("casual", "nobody"),
    [table, 1],
  ]);
  await goHome(page);
  await setSignal(page, server, true);
  await page.reload();
  await expect(page.locator("main")).toContainText("breaks the rules");
  expect(await onServer(page)).toEqual([]);
  await page.getByRole("link", { name: "This game stays on this device only." }).click();
  await expectPosition(page, left);
});

test("the engine gives no help with a game between people, with a connection or without", async ({
  page,
  device,
  server,
}) => {
  await hasEngine(page);
  const { guest } = await pairUp(page, device);
  await cup(page, 1).click();
  await cup(guest, 2).click();
  await expect(moves(page)).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your turn");
  await paste(page, server, "Game: Pallanguzhi\n1 2");
  await goToEnd(page);
  for (const hasSignal of [true, false]) {
    await setSignal(page, server, hasSignal);
    await button(page, "Rank the moves").click();
    await expect(page.locator("main")).toContainText("Help is off in a game that you are playing.");
    await button(page, "Rank the moves").click();
  }
});
