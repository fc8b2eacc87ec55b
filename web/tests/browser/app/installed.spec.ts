/** The served app with its service worker. */

import { pairUp } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import { button, cup, goToPlace, headline, inProgress, link } from "../../support/playing";

test.use({ serviceWorkers: "allow" });

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("it has a manifest, and with no connection it opens and says so", async ({ page, server }) => {
  const manifest = await (await fetch(`${server.url}manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ name: "Thinnai", display: "standalone" });
  for (const { src } of manifest.icons) expect((await fetch(server.url + src)).status).toBe(200);
  await untilKept(page);
  await server.kill();
  await page.reload();
  await expect(page.getByRole("status").first()).toContainText("No connection");
  await goToPlace(page, "Learn");
  await expect(link(page, /^Lesson:/)).toHaveCount(4);
  await server.start();
  await expect(page.getByText("No connection")).toBeHidden();
});

test("an update waits to be asked for, and for a move that is on its way", async ({
  page,
  server,
  device,
}) => {
  const { guest } = await pairUp(page, device);
  await untilKept(page);
  // A script at another address is a new release, as far as the browser knows.
  await page.evaluate(async () => {
    window.isFirstRelease = true;
    await navigator.serviceWorker.register("./sw.js?next");
  });
  await page.waitForFunction(async () => (await navigator.serviceWorker.ready).waiting);
  await link(page, "Back").click();
  await button(page, "Update to the new version").waitFor();
  await inProgress(page).click();
  await expect(headline(page)).toHaveText("Your turn");

  await server.kill();
  await page.getByText("Waiting for a connection").waitFor();
  await cup(page, 1).click();
  await link(page, "Back").click();
  await button(page, "Update to the new version").click();
  await expect(page.getByRole("alert")).toContainText("once your last move has been sent");
  expect(await page.evaluate(() => window.isFirstRelease)).toBe(true);
  await Promise.all([page.waitForEvent("load"), server.start()]);
  await expect(headline(guest)).toHaveText("Your turn");
});
