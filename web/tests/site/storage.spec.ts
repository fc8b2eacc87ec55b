import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import { inStore, moves, openWithCupFour, ready, storedEntries } from "../support/on-device";
import {
  ask,
  button,
  caption,
  expectPosition,
  expectRecord,
  goToPlace,
  headline,
  inProgress,
  link,
  playOnce,
  playToResult,
  position,
  sitAt,
  startWith,
} from "../support/playing";

const notice = (page) => page.locator(".notice");
const tableOf = (page) => page.url().split("/").at(-1);

/** Has the host's next calls of an IndexedDB method fail. */
function failInStorage(page, method, times) {
  const fail = ([method, times]) => {
    const real = IDBObjectStore.prototype[method];
    let left = times;
    IDBObjectStore.prototype[method] = function (...given) {
      if (left-- > 0) throw new DOMException("the connection was lost", "UnknownError");
      return real.apply(this, given);
    };
  };
  return page.workers()[0].evaluate(fail, [method, times]);
}

async function playOneMore(page) {
  await page.locator(".playable").first().waitFor();
  const made = await moves(page).count();
  await page.locator(".playable").first().click();
  await expect(moves(page)).toHaveCount(made + 2);
  await expect(headline(page)).toHaveText("Your turn");
  return position(page);
}

async function load(page, format) {
  await ready(page);
  await ask(page, { type: "practice", today: 0, action: { type: "read" } });
  const stores = JSON.parse(readFileSync(`tests/site/stored/${format}.json`, "utf8"));
  for (const [name, rows] of Object.entries(stores)) {
    for (const [key, value] of rows) await inStore(page, name, "add", [value, key]);
  }
  await page.reload();
}

test("the fourth format's games open whole", async ({ page }) => {
  await load(page, "format-4");
  await expect(inProgress(page)).toHaveCount(2);
  await inProgress(page).first().click();
  await expect(moves(page)).toHaveCount(6);
});

test("the third format's practice opens whole", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-30T12:00");
  await load(page, "format-3");
  await goToPlace(page, "Learn");
  await link(page, /2 days in a row/).waitFor();
  await link(page, /^Practice/).click();
  await expect(page.locator("main")).toContainText(/Put 1 mistake right.*Medium.*solved: 3/s);
  await goToPlace(page, "You", "Your progress");
  await expect(page.locator("main")).toContainText("You, in 1 game");
});

test("the second format's scored game opens whole", async ({ page, server }) => {
  await load(page, "format-2");
  await expectRecord(page, "Parrot", "Won 0 of 1");
  await page.goto(`${server.url}#/games`);
  await page.getByRole("link", { name: /Pallanguzhi.*Parrot/ }).click();
  await expect(page.getByRole("heading", { name: /Move \d of 2/ })).toBeVisible();
});

test("what the first release stored opens whole", async ({ page, server }) => {
  await load(page, "format-1");
  await inProgress(page).click();
  await expectPosition(page, "Y:0,13 B:0,7 Y throw=2");
  await playOnce(page);
  await expectRecord(page, "Parrot", "Won 0 of 1");
  await page.goto(`${server.url}#/games`);
  await page.getByRole("link", { name: /Pallanguzhi.*Parrot/ }).click();
  await expect(page.getByRole("heading", { name: /Move \d of 2/ })).toBeVisible();
});

test("a loss that the first release scored with no move made is not counted", async ({ page }) => {
  await ready(page);
  await ask(page, { type: "list" });
  const { entries, summaries } = JSON.parse(
    readFileSync("tests/site/stored/format-1.json", "utf8"),
  );
  const [table, summary] = summaries[0];
  const log = entries.filter(([key]) => key[0] === table).map(([, entry]) => entry);
  await inStore(page, "entries", "add", [log[0], [table, 1]]);
  await inStore(page, "entries", "add", [log.at(-1), [table, 2]]);
  await inStore(page, "summaries", "add", [summary, table]);
  const { tables, scores } = await ask(page, { type: "finished", skip: 0 });
  expect([tables.length, scores]).toEqual([1, []]);
});

test("two tabs that move at once make one move, and the computer answers it once", async ({
  page,
  context,
}) => {
  await sitAt(page, "traditional", undefined, "Sn", "casual");
  const second = await context.newPage();
  await second.goto(page.url());
  await expectPosition(second, await position(page));
  const table = tableOf(page);
  for (const version of [1, 3]) {
    for (const tab of [page, second]) await expect(moves(tab)).toHaveCount(version - 1);
    const { legal } = (await ask(page, { type: "list" })).tables[0].view.game;
    const play = (tab, action) =>
      ask(tab, { type: "command", table, version, command: { type: "play", action } });
    const replies = await Promise.all([play(page, legal[0]), play(second, legal.at(-1))]);
    expect(replies.map(({ type }) => type).sort()).toEqual(["done", "refused"]);
  }
  for (const tab of [page, second]) await expect(moves(tab)).toHaveCount(4);
  await expectPosition(second, await position(page));
  const entries = await storedEntries(page);
  expect(entries.map(({ type, by }) => [type, by !== undefined])).toEqual([
    ["created", true],
    ...[true, false, true, false].map((byPerson) => ["played", byPerson]),
  ]);
});

test("two tabs that both play for the computers agree on the whole game", async ({
  page,
  context,
}) => {
  const second = await context.newPage();
  await second.goto(page.url());
  const seats = { Y: { kind: "computer", bot: "casual" }, B: { kind: "computer", bot: "strong" } };
  const setup = {
    game: "pachisi",
    rules: "standard solo=2 pieces=2",
    position: "Y:20,40 B:20,40 Y",
    seats,
  };
  const { table } = await ask(page, { type: "create", setup });
  await Promise.all([page, second].map((tab) => tab.goto(`${page.url()}#/table/${table}`)));
  for (const tab of [page, second]) await tab.getByRole("dialog", { name: /wins/ }).waitFor();
  await expectPosition(second, await position(page));
  const { moves: played } = await ask(second, { type: "record", table });
  expect(await storedEntries(page)).toHaveLength(played.length + 1);
});

test("where storage is refused it says so, and a whole game is played and reviewed", async ({
  launch,
}) => {
  const page = await launch({
    preferences: { profile: { default_content_setting_values: { cookies: 2 } } },
  });
  await expect(notice(page)).toContainText("not letting games be saved");
  await button(notice(page), "Close").click();
  await goToPlace(page, "You", "Settings");
  await page.getByLabel("Instant").check();
  // A lone move that played itself would race the tap on it.
  await page.getByLabel("Never").check();
  await goToPlace(page, "Play");
  await startWith(page, "Pallanguzhi");
  const left = await openWithCupFour(page);

  await link(page, "Back").click();
  await expect(page.locator("main")).toContainText("not letting games be saved");
  await inProgress(page).click();
  await expectPosition(page, left);
  await playToResult(page);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText(/moves have proven values/)).toBeAttached();
  await expect(notice(page)).toBeHidden();
});

test("when storage is full it says so, play goes on, and room made later saves every move", async ({
  launch,
  server,
}) => {
  const page = await launch();
  await ready(page);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(server.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await sitAt(page, "traditional", undefined, "Sn");
  await expect(notice(page)).toContainText("no room to save");
  const left = await playOneMore(page);
  expect(await storedEntries(page)).toEqual([]);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(notice(page)).toBeHidden();
  await page.reload();
  await expectPosition(page, left);
});

test("moves that another tab has overtaken are not promised to be saved", async ({
  page,
  context,
}) => {
  await sitAt(page, "traditional", undefined, "Sn");
  await failInStorage(page, "add", Number.POSITIVE_INFINITY);
  await playOneMore(page);
  await expect(notice(page)).toContainText("not letting games be saved");

  const second = await context.newPage();
  await second.goto(page.url());
  const kept = await openWithCupFour(second);
  await expect(notice(page)).toContainText("moved on in another tab");
  await page.reload();
  await expectPosition(page, kept);
});

for (const failures of [1, 3]) {
  test(`a saved game opens when reading fails ${failures} times in a row`, async ({ page }) => {
    await sitAt(page, "standard", undefined, "Sn");
    const [address, left] = [page.url(), await openWithCupFour(page)];
    await link(page, "Back").click();
    await inProgress(page).waitFor();
    await failInStorage(page, "getAll", failures);
    await page.goto(address);
    await expectPosition(page, left);
    await expect(notice(page)).toBeHidden();
  });
}

test("a game whose storage is cleared under it is written again, whole", async ({
  page,
  context,
  server,
}) => {
  await sitAt(page, "traditional", undefined, "Sn");
  await playOneMore(page);
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(server.url);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  const left = await playOneMore(page);
  await expect(notice(page)).toBeHidden();
  await page.reload();
  await expectPosition(page, left);
  await expect(moves(page)).toHaveCount(4);
});

test("a damaged game says so, is left as it is, and hides no other", async ({ page, server }) => {
  await sitAt(page, "standard", "1,2,1,0,2,1,2/1,2,1,9,1,2,1 29,29 S", "SN");
  await sitAt(page, "standard", undefined, "Sn");
  await openWithCupFour(page);
  await inStore(page, "entries", "put", ['{"type":"from-a-later-release"}', [tableOf(page), 2]]);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("damaged, or needs a newer");
  await page.goto(server.url);
  await expect(inProgress(page)).toHaveCount(1);
  expect(await storedEntries(page)).toHaveLength(4);
});

test("a Worker that fails is replaced, and the game goes on", async ({ page }) => {
  await sitAt(page, "traditional", undefined, "Sn");
  await playOneMore(page);
  await page.evaluate(async () => (await window.platformWorker).dispatchEvent(new Event("error")));
  await playOneMore(page);
});

test("a request that brings down every Worker is refused, and the games go on", async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!`${message}`.includes('"hint"')) return send.call(this, message);
      setTimeout(() => this.dispatchEvent(new Event("error")), 500);
    };
  });
  await page.reload();
  await sitAt(page, "traditional", undefined, "Sn");
  // The notice goes as soon as a Worker runs again, so it is recorded as it comes.
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.noticed ??= document.querySelector(".notice")?.textContent;
    }).observe(document.body, { subtree: true, childList: true });
  });
  await button(page, "Hint").click();
  await expect.poll(() => page.evaluate(() => window.noticed)).toMatch("could not keep running");
  await expect(caption(page)).toContainText("try again");
  await playOneMore(page);
  await expect(notice(page)).toBeHidden();
});

test("a record of a million characters on one line is answered within the Worker's memory", async ({
  page,
}) => {
  const read = async (text) =>
    (await ask(page, { type: "read", base64: Buffer.from(text).toString("base64") })).refusal;
  for (const word of ["1 ", "1.", "-", "1,"]) {
    const refusal = await read(`Game: Pallanguzhi\n${word.repeat(1_040_000 / word.length)}`);
    expect(refusal).toMatchObject({ code: "bad-record", error: { line: 2 } });
  }
  const endless = `Game: Pachisi\nPosition: Y:0,0,0,0 R:0,0,0,0 B:0,0,0,0 G:0,0,0,0 Y\n`;
  expect(await read(endless + "t2 pass ".repeat(130_000))).toMatchObject({ code: "too-long" });
});
