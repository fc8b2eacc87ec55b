import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { LAUNCH } from "../../playwright.config";
import { Server } from "./server";
import { exposeWorker, Site } from "./site";
import { paceTaps } from "./taps";

export { expect };

export const SIZES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

/** Runs a test on the static site too, because it reaches the site's own storage or searches. */
export const ON_SITE_TOO = { tag: "@site" };
export const ON_SITE_ONLY = { tag: "@site-only" };

/** Runs in the page. With no graphics card, drawing the boards' grain is a fifth of a test's work. */
function dropGrain() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('[filter$="grain)"], [filter$="weave)"], [filter$="soft)"] { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/** Collects any console error, uncaught exception, policy violation or outside request. */
export async function guard(context, server, { settings, engine }, faults) {
  const { port } = new URL(server.url);
  // The browser itself logs each attempt to reach a server that is not there.
  const missedServer = new RegExp(
    `^WebSocket connection to 'ws://[\\w.]+:${port}/ws' failed|error occurred when fetching the script|` +
      (server instanceof Site ? "^Failed to load resource" : "^Failed to load resource: net::"),
  );
  context.on("console", (message) => {
    const expected = server.wasOutOfReach && missedServer.test(message.text());
    if (message.type() === "error" && !expected) faults.push(message.text());
  });
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    const ours = [server.url, server.plainUrl, "blob:"].some((url) =>
      request.url().startsWith(url),
    );
    if (!ours) faults.push(`requested ${request.url()}`);
  });
  if (server instanceof Site) await context.addInitScript(exposeWorker);
  if (!engine) await context.addInitScript(() => delete window.WebAssembly);
  await context.addInitScript(paceTaps);
  if (base.info().project.name !== "tools") await context.addInitScript(dropGrain);
  await context.addInitScript(
    (stored) => {
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`violated ${event.violatedDirective}`),
      );
      if (stored && location.protocol === "http:")
        localStorage["thinnai.settings"] ??= JSON.stringify(stored);
    },
    settings && { lone: "never", ...settings },
  );
}

export const test = base.extend({
  /** What the browser has stored before the first visit. Lone moves wait for a tap, unless it says. */
  settings: [{ speed: "instant" }, { option: true }],
  /** Whether the browser can run the engine. If it cannot, the server does everything. */
  engine: [true, { option: true }],
  /** For `thinnai serve`. */
  flags: ["", { option: true }],

  /** Whether to use the static site in place of the binary. */
  onSite: [false, { option: true }],

  server: async ({ flags, onSite }, use) => {
    const server = onSite ? new Site() : new Server(flags);
    await server.start();
    await use(server);
    await server.remove();
  },

  context: async ({ context, server, settings, engine }, use) => {
    const faults = [];
    await guard(context, server, { settings, engine }, faults);
    await use(context);
    expect(faults).toEqual([]);
  },

  page: async ({ page, server }, use) => {
    await page.goto(server.url);
    await use(page);
  },

  /** Opens an address on a fresh device: a browser context of its own, as closely watched. */
  device: async ({ browser, server, settings, engine }, use) => {
    const [faults, contexts] = [[], []];
    await use(async (url, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await guard(context, server, { settings, engine }, faults);
      const page = await context.newPage();
      if (url) await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** Starts a browser with a profile on disk, which is the same one each time in a test. */
  launch: async ({ playwright, server, settings, engine }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "thinnai-profile-"));
    const [faults, contexts] = [[], []];
    await use(async ({ preferences, offline } = {}) => {
      if (preferences) {
        mkdirSync(join(folder, "Default"));
        writeFileSync(join(folder, "Default/Preferences"), JSON.stringify(preferences));
      }
      const options = { ...LAUNCH, offline };
      const context = await playwright.chromium.launchPersistentContext(folder, options);
      contexts.push(context);
      await guard(context, server, { settings: !preferences && settings, engine }, faults);
      const page = await context.newPage();
      await page.goto(server.url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    rmSync(folder, { recursive: true, maxRetries: 5 });
    expect(faults).toEqual([]);
  },
});
