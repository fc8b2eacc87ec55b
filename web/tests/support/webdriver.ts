import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";

/** Without these, a browser's own toolbar keeps its window wider than a phone. */
const GTK_NARROW = "* { padding: 0; margin: 0; min-width: 0; }";
const FIREFOX_NARROW = ":root { min-width: 0 !important } #navigator-toolbox { display: none }";

async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Playwright drives only its own builds of Firefox and WebKit, so the real ones use WebDriver. */
export class WebDriver {
  home = mkdtempSync(join(tmpdir(), "thinnai-webdriver-"));
  #driver;
  #address = "";

  /** `command` is the driver and its arguments, without the port. */
  async start([program, ...options], alwaysMatch = {}) {
    for (const sheet of ["gtk-3.0/gtk.css", "gtk-4.0/gtk.css", "chrome/userChrome.css"]) {
      mkdirSync(join(this.home, dirname(sheet)));
      writeFileSync(join(this.home, sheet), sheet.startsWith("gtk") ? GTK_NARROW : FIREFOX_NARROW);
    }
    const port = await freePort();
    const folders = ["CONFIG", "CACHE", "DATA"].map((kind) => [`XDG_${kind}_HOME`, this.home]);
    // In a process group of its own, so that the display and the browser can be ended with it.
    this.#driver = spawn(program, [...options, `--port=${port}`], {
      env: { ...process.env, ...Object.fromEntries(folders), TMPDIR: this.home },
      stdio: "ignore",
      detached: true,
    });
    this.#address = `http://127.0.0.1:${port}`;
    await expect.poll(() => this.#ask("GET", "status").catch(String)).toHaveProperty("ready");
    const { sessionId } = await this.#ask("POST", "session", { capabilities: { alwaysMatch } });
    this.#address += `/session/${sessionId}`;
  }

  async stop() {
    process.kill(-this.#driver.pid);
    await once(this.#driver, "exit");
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }

  async #ask(method, path, body) {
    const response = await fetch(`${this.#address}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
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

  /** The driver's own reload would go past the service worker. */
  async reload() {
    const url = await this.#ask("GET", "url");
    await this.goto("about:blank");
    await this.goto(url);
  }

  /** Waits for the last element that matches, and has the text if any is given. */
  async find(selector, text = "") {
    const last = (selector, text) =>
      [...document.querySelectorAll(selector)].findLast((each) => each.textContent.includes(text));
    let found = null;
    const look = async () => (found = await this.evaluate(last, selector, text));
    await expect.poll(look, { intervals: [5], message: `${selector} ${text}` }).toBeTruthy();
    return found;
  }

  async press(selector, text) {
    await this.click(await this.find(selector, text));
  }

  /** The driver does not wait for a control to be shown, and the first screen holds some back. */
  async click(element) {
    const visibility = (element) => getComputedStyle(element).visibility;
    await expect.poll(() => this.evaluate(visibility, element), { intervals: [5] }).toBe("visible");
    return this.#ask("POST", `element/${Object.values(element)[0]}/click`, {});
  }

  /** A PNG, in base64. */
  screenshot() {
    return this.#ask("GET", "screenshot");
  }
}

/** Runs in the page. WebDriver can add nothing before the app starts, as `paceTaps` must be. */
export function watchAndPace() {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (message) => faults.push(`${message}`);
  let waited = 0;
  const get = () => performance.now() + 1000 * ++waited;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get });
}
