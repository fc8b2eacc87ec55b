/** `cargo xtask measure-page`: the figures in docs/performance.md. */

import { gzipSync } from "node:zlib";
import { test } from "../tests/support/fixtures";
import { button, sitAt } from "../tests/support/playing";

const SLOWDOWN = Number(process.env.THINNAI_SLOWDOWN ?? 4);
const SECONDS = 12;
/** One and a half refreshes: a gap this long has missed one. */
const LATE_MS = 25;

test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, settings: {} });

test("size", async ({ page }) => {
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.evaluate(() => document.fonts.ready);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  for (const kind of ["js", "css", "woff2"]) {
    let bytes = 0;
    for (const url of fetched.filter((each) => each.endsWith(`.${kind}`))) {
      bytes += gzipSync(await (await page.request.get(url)).body()).length;
    }
    console.log(`first page, ${kind}: ${(bytes / 1000).toFixed(1)} kB compressed`);
  }
});

/** Runs in the page: the time between each screen refresh and the next. */
function refreshGaps(seconds) {
  const times = [];
  return new Promise((resolve) => {
    const tick = (now) => {
      times.push(now);
      if (now - times[0] < 1000 * seconds) requestAnimationFrame(tick);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    };
    requestAnimationFrame(tick);
  });
}

for (const [name, rules, start, seats, press] of [
  ["Pallanguzhi, computers playing", "traditional", undefined, "sn"],
  [
    "Pallanguzhi, the 1,000-lift relay",
    "standard",
    "1,0,1,3,1,0,1/0,5,0,3,0,1,0 42,26 S",
    "SN",
    /^Player 1’s cup 4,/,
  ],
  [
    "Pachisi, computers playing",
    "standard",
    "Y:5,11,22,60 R:3,9,15,38 B:6,30,45,51 G:2,12,12,70 Y",
    "yrbg",
  ],
]) {
  test(name, async ({ page, context }) => {
    await sitAt(page, rules, start, seats);
    // Lets the first paint finish, and the server finish playing the computers' game.
    await page.waitForTimeout(4000);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    if (press) await button(page, press).click();
    const gaps = (await page.evaluate(refreshGaps, SECONDS)).sort((a, b) => a - b);
    await button(page, "Skip").waitFor({ timeout: 1000 });
    const rate = (1000 * gaps.length) / gaps.reduce((a, b) => a + b);
    const late = (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
    console.log(
      `${name}, CPU ${SLOWDOWN}x slower: ${rate.toFixed(1)} frames a second, ${late.toFixed(1)}% late, longest ${gaps.at(-1).toFixed(0)} ms`,
    );
  });
}
