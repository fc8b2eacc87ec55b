import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "../support/fixtures";
import { openWithCupFour, ready } from "../support/on-device";
import { button, card, expectPosition, link, playToResult, sitAt } from "../support/playing";

const SERVER = "https://games.example.org/thinnai/";

const test = base.extend({
  /** A second release, which differs in linking to a server. */
  next: [
    async ({ browserName: _ }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "thinnai-site-"));
      execFileSync(process.env.THINNAI_BINARY, ["site", folder, "--server", SERVER], { env: {} });
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

const toServer = (page) => page.getByRole("link", { name: "Enter a code" });
const update = (page) => button(page, "Update to the new version");

/** Has the browser look for a new release, and returns the state in which that ends up. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
  });
}

test("an update waits through a game, a reload and a second tab, and then keeps the games", async ({
  page,
  context,
  server,
  next,
}) => {
  await ready(page);
  await sitAt(page, "standard", undefined, "Sn");
  const [kept, left] = [page.url(), await openWithCupFour(page)];
  await sitAt(page, "standard", undefined, "Sn", "master");
  await page.evaluate(() => Object.assign(window, { undisturbed: true }));

  server.folderOf = () => next;
  expect(await lookForUpdate(page)).toBe("installed");
  await playToResult(page);
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);

  const second = await context.newPage();
  await second.goto(server.url);
  await second.reload();
  await update(second).click();
  await expect(second.getByRole("alert")).toContainText("close Thinnai’s other tabs");
  await expect(toServer(second)).toBeHidden();

  await page.close();
  await server.kill();
  // A closed tab gives up its lock a little later.
  const locks = () => second.evaluate(async () => (await navigator.locks.query()).held);
  await expect.poll(locks).toHaveLength(1);
  await update(second).click();
  await expect(toServer(second)).toHaveAttribute("href", `${SERVER}#/code`);
  await card(second, "Pachisi").click();
  await expect(link(second, "Someone far away")).toHaveAttribute(
    "href",
    `${SERVER}#/invite/pachisi`,
  );
  await second.goto(kept);
  await expectPosition(second, left);
});

test("a half-uploaded release is not taken, and the whole one is, once every tab has closed", async ({
  launch,
  server,
  next,
}) => {
  const page = await launch();
  await ready(page);
  const first = server.folderOf();
  server.wasOutOfReach = true;
  server.folderOf = (file) => (file === "index.html" ? first : next);
  expect(await lookForUpdate(page)).toBe("redundant");
  await page.reload();
  await ready(page);
  await expect(toServer(page)).toBeHidden();

  server.folderOf = () => next;
  await expect.poll(() => lookForUpdate(page)).toBe("installed");
  await page.context().close();
  await server.kill();
  const later = await launch();
  await expect(toServer(later)).toBeVisible();
  await sitAt(later, "standard", undefined, "Sn");
  await openWithCupFour(later);
});

test("with no copy on the device, a game outlives the files that it began with", async ({
  device,
  server,
}) => {
  const page = await device(server.plainUrl);
  await sitAt(page, "standard", undefined, "Sn", "master");
  await page.evaluate(() => document.fonts.ready);
  await server.kill();
  await openWithCupFour(page);
  await button(page, "Hint").click();
  await expect(page.locator(".advised")).toBeVisible();
});
