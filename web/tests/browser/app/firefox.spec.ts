import { test as base, expect, ON_SITE_TOO } from "../../support/fixtures";
import { sitAt } from "../../support/playing";
import { WebDriver, watchAndPace } from "../../support/webdriver";

const { THINNAI_FIREFOX, THINNAI_GECKODRIVER } = process.env;

const test = base.extend({
  firefox: async ({ server, settings }, use) => {
    const firefox = new WebDriver();
    try {
      const options = {
        binary: THINNAI_FIREFOX,
        args: ["-headless", "-profile", firefox.home],
        prefs: { "toolkit.legacyUserProfileCustomizations.stylesheets": true },
      };
      await firefox.start([THINNAI_GECKODRIVER], { "moz:firefoxOptions": options });
      await firefox.goto(`${server.url}icon.svg`);
      const store = (stored) => localStorage.setItem("thinnai.settings", stored);
      await firefox.evaluate(store, JSON.stringify(settings));
      await firefox.goto(server.url);
      await firefox.evaluate(watchAndPace);
      await use(firefox);
    } finally {
      await firefox.stop();
    }
  },
});

test.skip(!THINNAI_FIREFOX || !THINNAI_GECKODRIVER, "Firefox or its driver is not installed");

const nth = (selector, index) => document.querySelectorAll(selector)[index];

async function press(firefox, selector, index) {
  await expect.poll(() => firefox.evaluate(nth, selector, index)).toBeTruthy();
  await firefox.evaluate(() => document.fonts.ready.then(() => {}));
  await firefox.click(await firefox.evaluate(nth, selector, index));
}

async function start(firefox, index) {
  await press(firefox, ".games a", index);
  await press(firefox, "footer button", 0);
}

/** Runs in the page. */
async function measure() {
  await document.fonts.ready;
  const board = document.querySelector(".setting").getBoundingClientRect().width;
  return { width: innerWidth, height: innerHeight, board };
}

test("Firefox draws each board as large as Chromium does", async ({ page, firefox, server }) => {
  for (const [index, seats] of ["Sn", "Yrbg"].entries()) {
    await sitAt(page, "standard", undefined, seats);
    await firefox.goto(server.url);
    await start(firefox, index);
    await firefox.find("[data-position]");
    for (const size of [
      [360, 640],
      [412, 780],
      [640, 360],
    ]) {
      // The page is loaded afresh, since it is the first layout that goes wrong.
      await firefox.resize(...size);
      await firefox.reload();
      await firefox.find(".setting");
      const { board, ...viewport } = await firefox.evaluate(measure);
      expect(viewport.width).toBe(size[0]);
      await page.setViewportSize(viewport);
      await page.reload();
      await page.locator(".setting").waitFor();
      expect
        .soft(board / (await page.evaluate(measure)).board, `${seats} ${size}`)
        .toBeCloseTo(1, 1);
    }
  }
});

test(
  "Firefox plays a move, and has it after a reload: on the site, with no network",
  ON_SITE_TOO,
  async ({ firefox, server, onSite }) => {
    const position = () => firefox.evaluate(() => document.querySelector("main").dataset.position);
    if (onSite) {
      await firefox.find("body", "Ready to play with no connection");
      await server.kill();
    }
    await start(firefox, 0);
    await press(firefox, ".playable", 3);
    await firefox.find(".log li + li");
    await firefox.find(".playable");
    expect(await firefox.evaluate(() => window.faults)).toEqual([]);
    const left = await position();
    await firefox.reload();
    await firefox.find("[data-position]");
    await expect.poll(position).toBe(left);
  },
);
