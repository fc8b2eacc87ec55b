import { gzipSync } from "node:zlib";
import { wordsIn } from "../../catalogues";
import { expect, ON_SITE_TOO, test } from "../../support/fixtures";
import { button, fromMenu, sitAt, stopClock } from "../../support/playing";

const title = (page) => page.getByRole("heading", { level: 1 });

test("a browser in a language that is not spoken here gets English", async ({ device, server }) => {
  await expect(title(await device(server.url, { locale: "fr-FR" }))).toHaveText("Thinnai");
});

test("a language chosen in mid-game applies at once, and is remembered", async ({ page }) => {
  await sitAt(page, "standard", "1,0,0,0,0,0,2/1,0,0,0,0,5,0 37,38 S", "SN");
  await button(page, /^Player 1’s cup 1,/).click();
  await fromMenu(page, "Settings");
  await button(page, "தமிழ்").click();
  await expect(page.locator(".caption")).toContainText("நபர் 1 +5");
  await page.reload();
  await expect(title(page)).toHaveText("பல்லாங்குழி");
});

test(
  "a language that cannot be fetched says so, and can be tried again",
  ON_SITE_TOO,
  async ({ page }) => {
    await expect(title(page)).toHaveText("Thinnai");
    await page.evaluate(() => {
      const working = fetch;
      window.fetch = (address, ...rest) => {
        // The site is fetching its other files meanwhile.
        if (!address.endsWith(".ftl")) return working(address, ...rest);
        window.fetch = working;
        return Promise.reject(new TypeError("offline"));
      };
    });
    await button(page, "हिन्दी").click();
    await expect(page.getByRole("alert")).toContainText("could not be fetched");
    await button(page, "हिन्दी").click();
    await expect(title(page)).toHaveText("तिण्णै");
  },
);

test("a language that is slow to come leaves the page in English, until it does", async ({
  device,
  server,
}) => {
  const page = await device(undefined, { locale: "ta-IN", serviceWorkers: "block" });
  await stopClock(page);
  const stalled = new Promise((resolve) => page.route("**/ta-*.ftl", resolve, { times: 1 }));
  await page.goto(`${server.url}#/options/pachisi`, { waitUntil: "commit" });
  const route = await stalled;
  await page.clock.runFor(3000);
  await expect(button(page, "Start")).toBeVisible();
  await route.continue();
  await expect(button(page, wordsIn("ta")("start"))).toBeVisible();
});

test(
  "the first page's scripts and styles are within 120 kB, with no other language",
  ON_SITE_TOO,
  async ({ page, onSite }) => {
    await expect(title(page)).toHaveText("Thinnai");
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(fetched.filter((url) => /\.ftl$|arima|eczar/.test(url))).toEqual([]);
    const code = fetched.filter((url) => /\.(js|css)$/.test(url) && !url.includes("/worker-"));
    expect(code.length).toBeGreaterThanOrEqual(2);
    let compressed = 0;
    for (const url of code) {
      const response = await page.request.get(url);
      if (!onSite) expect(response.headers()["content-encoding"]).toBe("br");
      compressed += gzipSync(await response.body()).length;
    }
    expect(compressed).toBeLessThanOrEqual(120_000);
  },
);
