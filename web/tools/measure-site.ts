/** `cargo xtask measure-site`: the static site's figures in docs/performance.md. It needs Linux. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LAUNCH } from "../playwright.config";
import { PROMPT_MEMORY } from "../src/engine/search-pool";
import { test } from "../tests/support/fixtures";
import { ask, button, NEXT_CONTROL, sitAt } from "../tests/support/playing";

/** A quiet turn takes the opening out of the book, so that it is searched. */
const position = "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S quiet=1";
const OPENINGS = JSON.stringify({ game: "pallanguzhi", position, analyse: true, ms: 600_000 });
const QUARTER_MS = "500";
/** The rule set that takes the solver longest. */
const HARDEST = "standard capture=own-row shells=7";

test.use({
  onSite: true,
  viewport: { width: 390, height: 844 },
  // Otherwise Chromium lets garbage pile up, in proportion to this machine's memory.
  launchOptions: {
    ...LAUNCH,
    args: [...LAUNCH.args, "--enable-low-end-device-mode"],
  },
});
test.setTimeout(0);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const thinnai = (words, input) =>
  execFileSync(process.env.THINNAI_BINARY, words, { input, encoding: "utf8", stdio: "pipe" });

test("size", () => {
  const site = process.env.THINNAI_SITE;
  const files = readdirSync(site, { recursive: true }).filter((file) =>
    statSync(join(site, file)).isFile(),
  );
  for (const [name, pattern] of Object.entries({
    "first screen's scripts and styles": /index-/,
    "WebAssembly, weights and Worker": /\.wasm$|worker-/,
    everything: /./,
  })) {
    const bytes = files
      .filter((file) => pattern.test(file))
      .reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
    console.log(`${name}: ${(bytes / 1000).toFixed(0)} kB compressed`);
  }
});

test("solver", async ({ browser }) => {
  const page = await browser.newPage();
  const solve = async ([script, base64, request, memory]) => {
    const wasm = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    await wasm.default({ module_or_path: Uint8Array.fromBase64(base64) });
    const started = performance.now();
    wasm.engine(request, memory);
    return performance.now() - started;
  };
  const parts = [
    readFileSync("wasm/thinnai.js", "utf8"),
    readFileSync("wasm/thinnai_bg.wasm", "base64"),
  ];
  const [native, wasm] = [[], []];
  for (let run = 0; run < 7; run++) {
    wasm.push(await page.evaluate(solve, [...parts, OPENINGS, PROMPT_MEMORY]));
    const started = performance.now();
    thinnai(["engine", "--memory", `${PROMPT_MEMORY / 1e6}`], OPENINGS);
    native.push(performance.now() - started);
  }
  // Its process would otherwise be taken for the app's, when memory is measured.
  await page.close();
  console.log(
    `the seven openings, median of 7: ${median(wasm).toFixed(0)} ms, and ${median(native).toFixed(0)} ms natively`,
  );
});

/** Runs in the page. Notes how long each computer's choice took to arrive, and each gap between frames. */
async function watch() {
  const seen = { answers: [], longestGap: 0 };
  let [heard, drawn] = [performance.now(), performance.now()];
  let thinking = false;
  (await window.platformWorker).addEventListener("message", ({ data }) => {
    const { type, view } = typeof data === "string" ? JSON.parse(data) : {};
    if (type !== "update") return;
    if (thinking) seen.answers.push(performance.now() - heard);
    heard = performance.now();
    const choosing = view.game.board.game === "pallanguzhi" || / throw=/.test(view.game.position);
    thinking = choosing && view.seats[view.game.turn?.seat]?.kind === "computer";
  });
  const tick = (now) => {
    if (thinking) seen.longestGap = Math.max(seen.longestGap, now - drawn);
    drawn = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
  window.seen = seen;
}

/** Runs in the page, because Playwright's own clicking makes far more garbage than the app does. */
async function playOut(selector) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const control = [...document.querySelectorAll(selector)].at(-1);
    if (control?.textContent.includes("Play again")) return;
    control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}

for (const [game, rules, seats] of [
  ["Pallanguzhi", HARDEST, "Sn"],
  ["Pachisi", "standard", "Yrbg"],
]) {
  test(`time and memory, ${game}`, async ({ page, browser }) => {
    const devtools = await browser.newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    const ownMemory = ({ id }) => {
      try {
        return Number(readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)[1]);
      } catch {
        return 0;
      }
    };
    const megabytes = [];
    const sample = () =>
      megabytes.push(Math.round(Math.max(...renderers.map(ownMemory)) * 1.024e-3));
    const sampler = setInterval(sample, 50);

    await ask(page, { type: "list" });
    await page.evaluate(watch);
    for (let played = 0; played < (game === "Pachisi" ? 1 : 5); played++) {
      await sitAt(page, rules, undefined, seats, "master");
      await page.evaluate(playOut, NEXT_CONTROL);
    }

    const { answers, longestGap } = await page.evaluate(() => window.seen);
    await page.getByRole("link", { name: "Review" }).click();
    await button(page, "Rank the moves").click();
    await page.getByRole("heading", { name: "Turning points" }).waitFor({ timeout: 0 });
    clearInterval(sampler);
    console.log(
      `${game}, ${answers.length} of master's moves: median ${median(answers).toFixed(0)} ms, longest ${Math.max(...answers).toFixed(0)} ms;`,
      `longest gap between frames ${longestGap.toFixed(0)} ms;`,
      `the tab's process: median ${median(megabytes)} MB, peak ${Math.max(...megabytes)} MB`,
    );
  });
}

test("strength", () => {
  const hurried = `exec:node tools/engine.mjs ${PROMPT_MEMORY}`;
  for (const [rules, other, games] of [
    ["standard", "strong", "100"],
    ["standard", "master", "100"],
    [HARDEST, "strong", "40"],
  ]) {
    const options = ["--rules", rules, "--games", games, "--ms", QUARTER_MS];
    console.log(thinnai(["match", "pallanguzhi", hurried, other, ...options]));
  }
});
