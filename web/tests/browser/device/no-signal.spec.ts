/** The served app with its engine, and no connection. */

import { goToYou, rideTheBus, setSignal } from "../../support/bus";
import { pairUp } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import { moves, openWithCupFour, ready, storedEntries } from "../../support/on-device";
import {
  ask,
  button,
  cup,
  expectPosition,
  goHome,
  goToPlace,
  headline,
  inProgress,
  link,
  position,
  resign,
  sitAt,
  startWith,
  takeLesson,
} from "../../support/playing";
import { expectStage } from "../../support/studying";

test.use({ engine: true, serviceWorkers: "allow" });

test("games and a puzzle outlive the signal and the browser, and reach a second device", async ({
  launch,
  device,
  server,
}) => {
  await rideTheBus(await launch(), { launch, device, server });
});

test("a game with a guest is listed, shows its last board, and waits", async ({
  page,
  device,
  server,
}) => {
  await ready(page);
  const { guest } = await pairUp(page, device);
  await cup(page, 1).click();
  await cup(guest, 2).click();
  await expect(moves(page)).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your turn");
  const left = await position(page);

  const dot = page.getByRole("img", { name: "Connected", exact: true });
  await expect(dot).toBeVisible();
  await setSignal(page, server, false);
  await expect(dot).toBeHidden();
  await goHome(page);
  await page.reload();
  await inProgress(page).filter({ hasText: "Meena" }).click();
  await expectStage(page, left);
  await expect(page.getByRole("heading", { name: "Waiting for a connection…" })).toBeVisible();
  await expect(button(page, "Carry on here")).toBeHidden();
  await setSignal(page, server, true);
  await expectPosition(page, left);

  await goHome(guest);
  await ready(guest);
  await setSignal(guest, server, false);
  await inProgress(guest).click();
  await expectStage(guest, left);
  await expect(guest.getByText("Player 1’s turn")).toBeVisible();
  await goHome(guest);
  await goToPlace(guest, "You", "All your games");
  await expect(guest.getByText("only the games that are on this device")).toBeVisible();
});

test("a game that began on the server is carried on here, and is one game afterwards", async ({
  page,
  server,
}) => {
  await sitAt(page, "standard", undefined, "Sn");
  const [begun, left] = [page.url(), await openWithCupFour(page)];
  await goHome(page);
  await ready(page);
  await expect.poll(() => storedEntries(page)).toHaveLength(3);

  await setSignal(page, server, false);
  await page.reload();
  await inProgress(page).click();
  await button(page, "Carry on here").click();
  await expectPosition(page, left);
  expect(page.url()).not.toBe(begun);
  await page.locator(".playable").first().click();
  await expect(moves(page)).toHaveCount(4);

  await goHome(page);
  await expect(inProgress(page)).toHaveCount(1);
  await setSignal(page, server, true);
  await ready(page);
  await page.reload();
  await expect
    .poll(async () => (await ask(page, { type: "list" })).tables)
    .toMatchObject([{ view: { version: 5 } }]);
  await expect(inProgress(page)).toHaveCount(1);
});

test("hints, a lesson, review and the analysis board need no connection", async ({
  page,
  server,
}) => {
  await ready(page);
  await setSignal(page, server, false);
  await page.reload();
  await startWith(page, "Pallanguzhi");
  await button(page, "Hint").click();
  await expect(page.locator(".advised")).toBeVisible();
  await openWithCupFour(page);
  await resign(page);
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { name: "Turning points" })).toBeVisible();
  await page.goto(`${server.url}#/lesson/standard`);
  await takeLesson(page);
  await page.goto(`${server.url}#/board`);
  await button(page, /cup 4,/)
    .first()
    .click();
  await expect(page.getByRole("heading", { name: "North’s turn" })).toBeVisible();
});

test("what needs the server is refused, and leaves nothing waiting", async ({ page, server }) => {
  await ready(page);
  await goToYou(page);
  await button(page, "Forget me").click();
  await setSignal(page, server, false);
  await button(page.getByRole("dialog"), "Forget me").click();
  await expect(page.getByRole("alert")).toContainText("needs a connection");
  await goHome(page);
  await startWith(page, "Pachisi", { with: "Someone far away" });
  await expect(page.getByRole("alert")).toContainText("needs a connection");

  await page.evaluate(() => location.assign("#/table/0123456789abcdef0123"));
  await page.getByText("Waiting for a connection…").waitFor();
  await goHome(page);
  await startWith(page, "Pallanguzhi");
  const left = await openWithCupFour(page);
  await expect(page.getByText("Waiting for a connection…")).toBeHidden();
  await setSignal(page, server, true);
  await expect
    .poll(async () => (await ask(page, { type: "list" })).tables)
    .toMatchObject([{ view: { version: 3 } }]);
  await expectPosition(page, left);
});

test("a browser that saves data fetches the engine only with its first game", async ({
  device,
  server,
}) => {
  const page = await device(undefined, { serviceWorkers: "block" });
  await page.addInitScript(() =>
    Object.defineProperty(navigator.connection, "saveData", { value: true }),
  );
  const engines = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && engines.push(request));
  await page.goto(server.url, { waitUntil: "networkidle" });
  expect(engines).toEqual([]);
  await startWith(page, "Pallanguzhi");
  await openWithCupFour(page);
  await expect.poll(() => engines).toHaveLength(1);
});

test("the engine, with its weights and its script, is sent in 1,000 kB", async ({
  device,
  server,
}) => {
  const page = await device(server.url, { serviceWorkers: "block" });
  await page.waitForFunction(() => localStorage["thinnai.engine"]);
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => /worker-|\.wasm$/.test(name))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  expect(sizes).toEqual([expect.any(Number), expect.any(Number)]);
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  expect(sizes[0] + sizes[1]).toBeLessThanOrEqual(1_000_000);
});
