import { EventEmitter, once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, SIZES, test } from "../support/fixtures";
import { misfits } from "../support/misfits";
import { moves, openWithCupFour, ready } from "../support/on-device";
import {
  ask,
  button,
  caption,
  expectPosition,
  fromMenu,
  inProgress,
  link,
  playOnce,
  playToResult,
  position,
  resultScores,
  SHORT,
  sitAt,
  startWith,
  unfold,
} from "../support/playing";
import { Server } from "../support/server";

test.describe("phone", () => {
  test.use(SIZES.phone);

  test("after one visit it reloads with no network, and finishes a game of each kind against master", async ({
    page,
    context,
    server,
  }) => {
    await ready(page);
    await server.kill();
    await context.setOffline(true);
    await page.reload();

    await startWith(page, "Pallanguzhi", { level: "Elephant" });
    await playToResult(page);
    const [south, north] = await resultScores(page);
    expect(south + north).toBe(84);

    await page.goto(`${server.url}?from=a-chat-app`);
    await startWith(
      page,
      "Pachisi",
      { ...SHORT, level: "Elephant" },
      "Y:55,84 R:55,84 B:55,84 G:55,84 Y",
    );
    for (let presses = 0; presses < 3; presses++) await playOnce(page);
    await page.reload();
    await playToResult(page);
    expect(await resultScores(page)).toContain(4);
    await expect(page.getByRole("dialog")).not.toContainText(/check|server/i);

    await link(page, "Review").click();
    await unfold(page, "Luck and skill");
    await expect(page.getByRole("row", { name: /^Luck/ })).toBeVisible();
    await button(page, "Save the game").click();
    await expect(page.getByRole("textbox")).toHaveValue(/^Game: Pachisi/);
    await expect(page.getByRole("textbox")).not.toHaveValue(/seed|salt|commit/i);

    // Neither this language nor its typefaces were fetched by the first visit's page.
    await page.goto(`${server.url}#/you`);
    await button(page, "हिन्दी").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("आप");
    const faces = await page.evaluate(async () =>
      [...(await document.fonts.ready)].map(({ status }) => status),
    );
    expect(faces).not.toContain("error");
  });
});

test("the browser finds it installable, and a game outlives the browser with no network", async ({
  launch,
  server,
}) => {
  const page = await launch();
  await ready(page);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  expect((await devtools.send("Page.getAppManifest")).manifest).toMatchObject({
    startUrl: server.url,
    scope: server.url,
  });
  await startWith(page, "Pallanguzhi");
  const left = await openWithCupFour(page);
  await page.context().close();

  await server.kill();
  const later = await launch();
  await inProgress(later).click();
  await expectPosition(later, left);
});

test("nothing offers to reach another device", async ({ page, server }) => {
  await page.evaluate(() => {
    localStorage["thinnai.options.pallanguzhi"] = '{"far":"invite"}';
  });
  for (const [address, shown] of [
    ["code", "Pachisi"],
    ["you", "Settings"],
    ["invite", "Start"],
  ]) {
    await page.goto(`${server.url}#/${address}`);
    await page.getByText(shown, { exact: true }).waitFor();
    await expect(page.locator("body")).not.toContainText(
      /invite|code|far away|guest|devices|gathering/i,
    );
  }
  await button(page, "Start").click();
  await fromMenu(page, "Players");
  await expect(page.getByRole("dialog")).toContainText("Parrot");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveCount(1);
});

test("the first screen does not wait for the WebAssembly, and a game asked for meanwhile begins", async ({
  device,
  server,
}) => {
  const folder = server.folderOf();
  let module = "failing";
  const host = new EventEmitter();
  const arrival = once(host, "published");
  server.wasOutOfReach = true;
  server.folderOf = (file) => {
    if (!file.endsWith(".wasm")) return folder;
    return module === "failing" ? undefined : arrival.then(() => folder);
  };
  const page = await device(server.url);
  await expect(page.getByRole("status")).toContainText("could not be downloaded");
  module = "slow";
  await page.reload();
  await startWith(page, "Pallanguzhi");
  await expect(page.getByRole("status")).toContainText("Getting the games ready");
  host.emit("published");
  await expectPosition(page, "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S");
  await expect(page.getByText("Getting the games ready")).toBeHidden();
});

for (const [what, pattern] of [
  ["WebAssembly", /\.wasm$/],
  ["Worker's script", /worker-/],
  ["service worker", /^sw\.js$/],
  ["Hindi text", /hi-.*\.ftl$/],
]) {
  test(`a first visit that gets an empty page for the ${what} is made whole with no reload`, async ({
    browser,
    server,
  }) => {
    const [whole, broken] = [server.folderOf(), mkdtempSync(join(tmpdir(), "thinnai-broken-"))];
    const spoilt = new EventEmitter();
    server.folderOf = (file) => {
      if (!pattern.test(file)) return whole;
      server.folderOf = () => whole;
      mkdirSync(join(broken, "assets"));
      writeFileSync(join(broken, file), "<!doctype html>");
      spoilt.emit("served");
      return broken;
    };
    // Not a watched page, since the browser complains of each of these in its own way.
    const page = await browser.newPage();
    await Promise.all([once(spoilt, "served"), page.goto(server.url)]);
    await ready(page);
    await expect(page.locator(".notice")).toBeHidden();
    await server.kill();
    await page.reload();
    await startWith(page, "Pallanguzhi");
    await page.locator(".playable").first().waitFor();
    await page.close();
    rmSync(broken, { recursive: true });
  });
}

test("a browser that cannot run the games is told so", async ({ page, context }) => {
  await context.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
  });
  await page.reload();
  await expect(page.getByRole("status")).toContainText("This browser cannot run the games");
});

test("the computer plays where a Worker cannot start another, as in Safari 16.0", async ({
  page,
}) => {
  await sitAt(page, "standard", undefined, "Sn", "master");
  await page.workers()[0].evaluate(() => delete self.Worker);
  await openWithCupFour(page);
  await button(page, "Hint").click();
  await expect(page.locator(".advised")).toBeVisible();
});

test.describe("in Tamil on a small phone", () => {
  test.use({ locale: "ta", viewport: { width: 320, height: 568 } });

  test("a notice about storage covers nothing of a table", async ({ page }) => {
    await ask(page, { type: "list" });
    await page.workers()[0].evaluate(() => {
      IDBObjectStore.prototype.add = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await sitAt(page, "standard", undefined, "Yrbg");
    await expect(page.locator(".notice")).toBeVisible();
    await expect.poll(() => page.evaluate(misfits)).toEqual([]);
  });
});

test("a cache that was emptied is filled again before the site says that it is ready", async ({
  page,
  server,
}) => {
  await ready(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((k) => caches.delete(k))));
  await page.reload();
  await ready(page);
  await server.kill();
  await page.reload();
  await button(page, "हिन्दी").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("तिण्णै");
});

test("over plain HTTP it plays, and does not claim to work with no connection", async ({
  device,
  server,
}) => {
  const page = await device(server.plainUrl);
  await startWith(page, "Pallanguzhi");
  await openWithCupFour(page);
  await link(page, "Back").click();
  await inProgress(page).waitFor();
  await expect(page.getByText("Ready to play")).toBeHidden();
});

test("while master thinks the table answers, and what it cannot prove is called an estimate", async ({
  page,
}) => {
  const start = "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S";
  await sitAt(page, "standard capture=own-row shells=7", start, "Sn", "master");
  // The first search's answer is withheld, since a move that crossed the undo would make that stale.
  await page.evaluate(() => {
    const real = Worker;
    self.Worker = class extends real {
      set onmessage(_listener) {
        self.Worker = real;
      }
    };
  });
  await page.locator(".playable").first().click();
  await button(page, "Undo").click();
  await expectPosition(page, start);
  await page.locator(".playable").nth(1).click();
  await expect(moves(page)).toHaveCount(2);

  await sitAt(page, "standard capture=own-row shells=7", start.replace("7,7,7/", "7,8,6/"), "Sn");
  const before = await position(page);
  await button(page, "Hint").click();
  await expect(caption(page)).toContainText("(an estimate)");
  await expectPosition(page, before);
});

test("the site and a server make the same puzzle of a seed", async ({ page, browser }) => {
  const server = new Server("");
  await server.start();
  const served = await browser.newPage();
  await served.goto(server.url);
  for (const [seed, grade] of ["easy", "medium", "hard"].entries()) {
    const request = { type: "puzzle", pick: { by: "seeded", seed, grade } };
    const [ours, theirs] = await Promise.all([ask(page, request), ask(served, request)]);
    expect(ours.puzzle.grade).toBe(grade);
    expect(ours.puzzle).toEqual(theirs.puzzle);
  }
  await served.close();
  await server.remove();
});
