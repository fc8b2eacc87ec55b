import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** Without this, the browser's own toolbar keeps its window wider than a phone. */
const NARROW = "* { padding: 0; margin: 0; min-width: 0; }";

async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Safari's engine, as WebKitGTK, over WebDriver. Playwright drives only its own build of it. */
export class WebKit {
  #home = mkdtempSync(join(tmpdir(), "thinnai-webkit-"));
  #driver;
  #address = "";

  async start(program) {
    for (const toolkit of ["gtk-3.0", "gtk-4.0"]) {
      mkdirSync(join(this.#home, toolkit));
      writeFileSync(join(this.#home, toolkit, "gtk.css"), NARROW);
    }
    const port = await freePort();
    const folders = ["CONFIG", "CACHE", "DATA"].map((kind) => [`XDG_${kind}_HOME`, this.#home]);
    // In a process group of its own, so that the display and the browser can be ended with it.
    this.#driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], {
      env: { ...process.env, ...Object.fromEntries(folders), TMPDIR: this.#home },
      stdio: "ignore",
      detached: true,
    });
    this.#address = `http://127.0.0.1:${port}`;
    await expect.poll(() => this.#ask("GET", "status").catch(String)).toHaveProperty("ready");
    const { sessionId } = await this.#ask("POST", "session", { capabilities: {} });
    this.#address += `/session/${sessionId}`;
  }

  async stop() {
    process.kill(-this.#driver.pid);
    await once(this.#driver, "exit");
    rmSync(this.#home, { recursive: true, maxRetries: 5 });
  }

  async #ask(method, path, body) {
    const response = await fetch(`${this.#address}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  goto(url) {
    return this.#ask("POST", "url", { url });
  }

  evaluate(script, ...args) {
    return this.#ask("POST", "execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  resize(width, height) {
    return this.#ask("POST", "window/rect", { width, height });
  }

  click(element) {
    return this.#ask("POST", `element/${Object.values(element)[0]}/click`, {});
  }

  /** A PNG, in base64. */
  screenshot() {
    return this.#ask("GET", "screenshot");
  }
}
