/** `cargo xtask upgrade`: today's program and site take over from the last release's, in mid-game. */

import { join } from "node:path";
import { rideTheBus } from "../tests/support/bus";
import { expect, test } from "../tests/support/fixtures";
import { ready } from "../tests/support/on-device";
import {
  ask,
  button,
  expectPosition,
  nextControl,
  playOnce,
  position,
  sitAt,
} from "../tests/support/playing";
import { postgres, Server } from "../tests/support/server";

const released = (path) => join(process.env.THINNAI_RELEASED, path);
const PACHISI = "standard solo=2 pieces=2 entry=any";
const scriptOf = (page) => page.locator("script[type=module]").getAttribute("src");

/** Has whoever can move do so, until the position has changed this many times. */
async function playOn(pages, changes) {
  for (let change = 0; change < changes; change++) {
    const before = await position(pages[0]);
    await expect(async () => {
      for (const page of pages) if (await nextControl(page).count()) await playOnce(page);
      expect(await position(pages[0])).not.toBe(before);
    }).toPass({ intervals: [200], timeout: 60_000 });
  }
  await expect
    .poll(async () =>
      (await Promise.all(pages.map((page) => nextControl(page).count()))).includes(1),
    )
    .toBe(true);
  const reached = await position(pages[0]);
  for (const page of pages) await expectPosition(page, reached);
  return reached;
}

for (const kind of ["SQLite", "PostgreSQL"]) {
  const onServer = test.extend({
    server: async ({ browserName: _ }, use) => {
      const database = kind === "PostgreSQL" ? await postgres() : undefined;
      const server = new Server("", database && { THINNAI_DATABASE: database.url });
      await server.start(released("release/thinnai"));
      await use(server);
      await server.remove();
      await database?.stop();
    },
  });

  // A page that has kept a copy of itself would reload that copy. The next test has such a page.
  onServer.extend({ serviceWorkers: "block" })(
    `open pages carry on through an upgrade, on ${kind}`,
    async ({ page, device, server }) => {
      await sitAt(page, "standard", undefined, "SN?");
      const table = page.url().split("/").pop();
      const key = (await ask(page, { type: "open", table })).view.keys.invitation;
      const [guest, alone] = [await device(server.url), await device(server.url)];
      const command = { type: "sit", seat: "N", key, name: "பாட்டி" };
      await ask(guest, { type: "command", table, version: 1, command });
      await guest.goto(page.url());
      await sitAt(alone, PACHISI, undefined, "Yb", "strong");
      const games = [[page, guest], [alone]];
      for (const pages of games) await playOn(pages, 3);
      const oldScript = await scriptOf(page);

      await server.kill("SIGTERM");
      await expect(page.getByText("Reconnecting")).toBeVisible();
      await server.start();
      for (const pages of games) await playOn(pages, 3);
      expect(await scriptOf(page)).toBe(oldScript);

      // Now today's page plays the release's.
      const reached = await position(page);
      for (const each of [page, alone]) await each.reload();
      expect(await scriptOf(page)).not.toBe(oldScript);
      await expectPosition(page, reached);
      await expect(page.getByText("பாட்டி").first()).toBeVisible();
      for (const pages of games) await playOn(pages, 3);
      expect(server.log).toBe("");
    },
  );

  onServer(
    `an installed page learns to play with no signal, on ${kind}`,
    async ({ launch, device, server }) => {
      const page = await launch();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await server.kill("SIGTERM");
      await server.start();
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await button(page, "Update to the new version").click();
      await rideTheBus(page, { launch, device, server });
      expect(server.log).toBe("");
    },
  );
}

test.describe(() => {
  test.use({ onSite: true });

  test("the static site carries on through an upgrade, and keeps its games", async ({
    context,
    server,
  }) => {
    server.folderOf = () => released("site");
    const page = await context.newPage();
    await page.goto(server.url);
    await ready(page);
    const [oldScript, games] = [await scriptOf(page), new Map()];
    for (const [rules, seats] of [
      ["standard", "Sn"],
      [PACHISI, "Yb"],
    ]) {
      await sitAt(page, rules, undefined, seats);
      games.set(page.url(), await playOn([page], 2));
    }

    server.folderOf = () => process.env.THINNAI_SITE;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    games.set(page.url(), await playOn([page], 3));
    await page.evaluate(() => location.assign("#/"));
    await button(page, "Update to the new version").click();
    await expect.poll(() => scriptOf(page)).not.toBe(oldScript);

    await server.kill();
    for (const [address, reached] of games) {
      await page.goto(address);
      await expectPosition(page, reached);
      await playOn([page], 2);
    }
  });
});
