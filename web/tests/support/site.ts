import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/family/games/";
/** All that the poorest file host knows. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The static site on a plain file host, below a sub-path of a free loopback port. */
export class Site {
  url = "";
  wasOutOfReach = false;
  /** The folder that a file is taken from. A test changes this to publish another release. */
  folderOf = (_file) => process.env.THINNAI_SITE;
  #host = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, this.url);
    const file = pathname.slice(PATH.length) || "index.html";
    const folder = pathname.startsWith(PATH) && (await this.folderOf(file));
    const body = folder && (await readFile(join(folder, file)).catch(() => undefined));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body || undefined);
  });

  /** The same site under a name that browsers do not trust, as on a home network. */
  get plainUrl() {
    return this.url.replace("127.0.0.1", "thinnai.test");
  }

  async start() {
    if (!process.env.THINNAI_SITE) throw new Error("Run these tests with `cargo xtask browser`.");
    await once(this.#host.listen(this.url ? new URL(this.url).port : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#host.address().port}${PATH}`;
  }

  async kill() {
    this.wasOutOfReach = true;
    this.#host.close();
    this.#host.closeAllConnections();
  }

  remove() {
    return this.kill();
  }
}

/** Runs in the page before the app does, so that a test can make requests of the app's own Worker. */
export function exposeWorker() {
  window.platformWorker = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        resolve(this);
      }
    };
  });
}
