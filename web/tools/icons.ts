/** `cargo xtask screenshots` also draws the installed app's icons, from `public/icon.svg`. */

import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

const rounded = readFileSync("public/icon.svg", "utf8");
/** The phone cuts its own shape out of this one, so the kolam keeps to the middle. */
const full = rounded.replace(/viewBox="[^"]*"/, 'viewBox="-4 -4 8 8" style="background:#8c1c1c"');
/** Android shows only the shape of a notification's badge, so this one has no ground. */
const outline = rounded.replace(/<rect[^>]*>/, "");

for (const [name, svg, size] of [
  ["icon-192", rounded, 192],
  ["icon-512", rounded, 512],
  ["icon-full", full, 512],
  ["badge", outline, 96],
]) {
  test(name, async ({ page }) => {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin:0;line-height:0">${svg}`);
    await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
  });
}
