/** `cargo xtask behind-caddy`: the two lines of docs/hosting.md, with Caddy's own certificates. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import WebSocket from "ws";
import { LAUNCH } from "../playwright.config";
import { moves } from "../tests/support/on-device";
import { cup, startWith } from "../tests/support/playing";
import { Server } from "../tests/support/server";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

test("the app plays, installs and knows its players' addresses behind Caddy", async ({
  playwright,
}) => {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "thinnai-caddy-")), await freePort()];
  const url = `https://localhost:${port}/`;
  const server = new Server(`--trust-proxy 127.0.0.1 --public-url ${url}`, {
    THINNAI_LOG_LEVEL: "debug",
  });
  await server.start();
  // These options only keep Caddy to loopback, and out of this machine's store of certificates.
  const options = [
    "admin off",
    "default_bind 127.0.0.1",
    "local_certs",
    "skip_install_trust",
    "auto_https disable_redirects",
  ];
  const site = `localhost:${port}\nreverse_proxy ${new URL(server.url).host}\n`;
  writeFileSync(join(folder, "Caddyfile"), `{\n${options.join("\n")}\n}\n${site}`);
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });
  const browser = await playwright.chromium.launchPersistentContext(join(folder, "profile"), {
    ...LAUNCH,
    args: [...LAUNCH.args, "--ignore-certificate-errors"],
  });
  try {
    // This client checks the certificate, comes from another address, and lies about that.
    await expect(async () => {
      const socket = new WebSocket(`wss://localhost:${port}/ws`, {
        ca: readFileSync(join(folder, "caddy/pki/authorities/local/root.crt")),
        family: 4,
        localAddress: "127.0.0.9",
        headers: { "x-forwarded-for": "192.0.2.1" },
      });
      await once(socket, "open");
      socket.close();
    }).toPass({ timeout: 30_000 });
    await expect.poll(() => server.log).toContain("127.0.0.9");
    expect(server.log).not.toContain("192.0.2.1");

    const page = await browser.newPage();
    await page.goto(url);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const inspector = await browser.newCDPSession(page);
    expect(await inspector.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
    await startWith(page, "Pallanguzhi");
    await cup(page, 4).click();
    await expect(moves(page)).toHaveCount(2);
    expect(await browser.cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
  } finally {
    await browser.close();
    await Promise.all([once(caddy, "exit"), caddy.kill(), server.remove()]);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  }
});
