/** Playwright drives only its own build of Firefox, so these use Puppeteer. */

import puppeteer from "puppeteer-core";
import { test as base, expect, SERVER_ONLY } from "./fixtures";
import { button, card } from "./playing";
import { paceTaps } from "./taps";

const { THINNAI_FIREFOX } = process.env;

const test = base.extend({
  firefox: async ({ server, settings }, use) => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: THINNAI_FIREFOX });
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.evaluateOnNewDocument(paceTaps);
    await page.goto(server.url);
    await page.evaluate((stored) => {
      localStorage["thinnai.settings"] = stored;
    }, JSON.stringify(settings));
    await page.reload();
    await use(page);
    await browser.close();
    expect(faults).toEqual([]);
  },
});

test.skip(!THINNAI_FIREFOX, "Firefox is not installed");

const count = (page, selector) => page.$$eval(selector, (found) => found.length);

async function press(page, selector, nth = 0) {
  await expect.poll(() => count(page, selector)).toBeGreaterThan(nth);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  await (await page.$$(selector))[nth].click();
}

/** Loads an address afresh, since it is the first layout that goes wrong. */
async function boardWidth(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector(".setting");
  return page.evaluate(async () => {
    await document.fonts.ready;
    return document.querySelector(".setting").getBoundingClientRect().width;
  });
}

for (const [nth, game] of ["Pallanguzhi", "Pachisi"].entries()) {
  // The site has the same styles.
  test(
    `Firefox draws ${game} as large as Chromium does`,
    SERVER_ONLY,
    async ({ page, firefox }) => {
      await button(card(page, game), /^Play/).click();
      await press(firefox, ".play", nth);
      await Promise.all([page, firefox].map((each) => each.waitForSelector("[data-position]")));
      const addresses = [page.url(), await firefox.evaluate(() => location.href)];
      for (const [width, height] of [
        [360, 640],
        [412, 780],
        [640, 360],
      ]) {
        await page.setViewportSize({ width, height });
        await firefox.setViewport({ width, height });
        const [wanted, drawn] = await Promise.all(
          [page, firefox].map((each, at) => boardWidth(each, addresses[at])),
        );
        expect.soft(drawn / wanted, `${width} by ${height}`).toBeCloseTo(1, 1);
      }
    },
  );
}

test("Firefox plays a move, and has it after a reload: on the site, with no network", async ({
  firefox,
  server,
  onSite,
}) => {
  const position = () => firefox.$eval("main", (main) => main.dataset.position);
  if (onSite) {
    await expect.poll(() => firefox.content()).toContain("Ready to play with no connection");
    await server.kill();
  }
  await press(firefox, ".play");
  await press(firefox, ".playable", 3);
  await expect.poll(() => count(firefox, ".log li")).toBe(2);
  await firefox.waitForSelector(".playable");
  const left = await position();
  await firefox.reload();
  await firefox.waitForSelector("[data-position]");
  await expect.poll(position).toBe(left);
});
