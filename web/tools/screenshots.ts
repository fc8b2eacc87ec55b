/** `cargo xtask screenshots`: the pictures in the README, taken from the running program. */

import { test } from "../tests/support/fixtures";
import { sitAt } from "../tests/support/playing";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.5 };

async function pallanguzhi(page) {
  await sitAt(page, "standard", undefined, "Sn", "strong");
  for (const turn of [1, 2]) {
    await page.locator(".playable").nth(3).click();
    await page
      .locator(".log li")
      .nth(2 * turn - 1)
      .waitFor({ state: "attached" });
  }
}

const pachisi = (page) =>
  sitAt(
    page,
    "standard",
    "Y:0,5,22,64 R:0,0,15,38 B:0,27,51,84 G:0,12,12,80 Y throw=10",
    "Yrbg",
    "casual",
  );

async function start(page) {
  await page.locator(".games a").first().click();
  await page.locator("footer button").waitFor();
}

const SHOTS = {
  pallanguzhi: [pallanguzhi, { ...DESKTOP, colorScheme: "dark" }],
  pachisi: [pachisi, { ...PHONE, colorScheme: "light", locale: "hi-IN" }],
  start: [start, { ...PHONE, colorScheme: "light", locale: "ta-IN" }],
};

for (const [name, [stage, options]] of Object.entries(SHOTS)) {
  test.describe(name, () => {
    test.use(options);

    test("take", async ({ page }) => {
      await stage(page);
      await page.mouse.move(0, 0);
      await page.evaluate(() => document.fonts.ready);
      await page.screenshot({
        path: `../docs/screenshots/${name}.jpg`,
        quality: 88,
        animations: "disabled",
      });
    });
  });
}

test.describe("the picture that chat apps show with a link", () => {
  test.use({ viewport: { width: 1200, height: 630 }, colorScheme: "dark" });

  test("take", async ({ page }) => {
    await page.evaluate(() => {
      for (const words of document.querySelectorAll("header, nav, .words, .foot"))
        words.style.display = "none";
      for (const picture of document.querySelectorAll(".picture")) picture.style.height = "566px";
      document.querySelector("main").style = "max-width:none;padding:30px;gap:0";
    });
    await page.screenshot({ path: "public/invitation.jpg", quality: 72 });
  });
});
