import { test as base, expect } from "@playwright/test";
import { Server } from "./server";

export { expect };

export const SIZES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

export const test = base.extend({
  /** What the browser has stored before the first visit. */
  settings: [{ speed: "instant" }, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  /** Any console error, uncaught exception, policy violation or outside request fails the test. */
  context: async ({ context, server, settings }, use) => {
    const faults = [];
    // The browser itself logs each attempt to reach a server that is not there.
    const missedServer = `WebSocket connection to '${server.url.replace("http", "ws")}ws' failed`;
    context.on("console", (message) => {
      const expected = server.wasKilled && message.text().startsWith(missedServer);
      if (message.type() === "error" && !expected) faults.push(message.text());
    });
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      if (!request.url().startsWith(server.url)) faults.push(`requested ${request.url()}`);
    });
    await context.addInitScript((stored) => {
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`violated ${event.violatedDirective}`),
      );
      if (location.protocol === "http:")
        localStorage["thinnai.settings"] ??= JSON.stringify(stored);
    }, settings);
    await use(context);
    expect(faults).toEqual([]);
  },

  page: async ({ page, server }, use) => {
    await page.goto(server.url);
    await use(page);
  },
});
