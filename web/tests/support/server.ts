import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";

/** The server would warn of the tests' own variables, which are none of its settings. */
const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("THINNAI_")),
);

/** The real binary, on a free loopback port and a database of its own. */
export class Server {
  url = "";
  /** Whether the test has ever taken the server, or the network, away. */
  wasOutOfReach = false;
  #folder = mkdtempSync(join(tmpdir(), "thinnai-"));
  #process;
  #flags;
  #variables;
  /** Its warnings and errors. */
  log = "";

  constructor(flags, variables = {}) {
    this.#variables = variables;
    this.#flags = flags.split(" ").filter(Boolean);
  }

  /** The same server under a name that browsers do not trust, as on a home network. */
  get plainUrl() {
    return this.url.replace("127.0.0.1", "thinnai.test");
  }

  get pid() {
    return this.#process.pid;
  }

  async start(binary = process.env.THINNAI_BINARY) {
    if (!binary) throw new Error("Run the browser tests with `cargo xtask browser`.");
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const database = this.#variables.THINNAI_DATABASE ?? join(this.#folder, "games.db");
    this.#process = spawn(
      binary,
      ["serve", "--listen", listen, "--database", database, ...this.#flags],
      {
        stdio: ["ignore", "pipe", "pipe"],
        env: { ...INHERITED, THINNAI_LOG_LEVEL: "warn", ...this.#variables },
      },
    );
    this.#process.stderr.on("data", (text) => {
      this.log += text;
      process.stderr.write(text);
    });
    for await (const line of createInterface(this.#process.stdout)) {
      this.url = line.match(/http:\S+/)[0];
      return;
    }
    throw new Error("The server did not start.");
  }

  async kill(signal = "SIGKILL") {
    this.wasOutOfReach = true;
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}

/** Starts a throwaway PostgreSQL, which lasts until `stop` is called. */
export async function postgres() {
  const lab = join(dirname(process.env.THINNAI_BINARY), "thinnai-lab");
  const holder = "console.log(process.env.THINNAI_TEST_POSTGRES); process.stdin.resume()";
  const child = spawn(lab, ["with-postgres", process.execPath, "-e", holder], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  for await (const url of createInterface(child.stdout)) {
    return { url, stop: () => Promise.all([once(child, "exit"), child.stdin.end()]) };
  }
  throw new Error("PostgreSQL did not start.");
}
