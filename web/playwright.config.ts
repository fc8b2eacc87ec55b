import { defineConfig } from "@playwright/test";

const { THINNAI_BROWSER, THINNAI_HEADLESS_SHELL } = process.env;

/** The whole browser. Its headless shell is quicker, but has no settings and installs no apps. */
export const LAUNCH = {
  channel: "chromium",
  executablePath: THINNAI_BROWSER,
  args: [
    "--disable-quic",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP thinnai.test 127.0.0.1",
  ],
};

const quickly = THINNAI_HEADLESS_SHELL && {
  launchOptions: { args: LAUNCH.args, executablePath: THINNAI_HEADLESS_SHELL },
};

export default defineConfig({
  projects: [
    // Most tests do without the service worker and the engine, which each device would have to load.
    {
      name: "server",
      testDir: "tests/browser",
      grepInvert: /@site-only/,
      use: { ...quickly, serviceWorkers: "block", engine: false },
    },
    {
      name: "site",
      testDir: "tests",
      testMatch: "*.spec.ts",
      grep: [/@site/, /\bsite\/[\w-]+\.spec/],
      use: { ...quickly, onSite: true },
    },
    { name: "tools", testDir: "tools", testMatch: "*.ts", workers: 1 },
  ],
  fullyParallel: true,
  // Tests often wait, so two workers would leave two cores partly idle.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  // Limits for something that has hung, far above what a slow machine needs.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    locale: "en-IN",
    screenshot: "only-on-failure",
    launchOptions: LAUNCH,
  },
});
