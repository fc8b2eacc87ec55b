import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests/browser" },
    { name: "tools", testDir: "tools", testMatch: "*.ts", workers: 1 },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Limits for something that has hung, far above what a slow machine needs.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    locale: "en-IN",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.THINNAI_BROWSER,
      args: [
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP thinnai.test 127.0.0.1",
      ],
    },
  },
});
