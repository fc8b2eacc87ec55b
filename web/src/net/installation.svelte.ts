/**
 * The copy of the page that is kept on the device. A new release is downloaded whole, and then
 * waits until every tab has closed, or until the player asks for it in the only open tab.
 */

import { keepStorage } from "../browser/device";
import { Backoff } from "./backoff";
import { RETRY_MS } from "./link";
import { engine, junction } from "./platforms";

/** Every open tab holds this shared lock, so that the tabs can be counted. */
const OPEN = "thinnai.open";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const isKept = async (file: string): Promise<boolean> =>
  (await caches.match(file, { ignoreSearch: true })) !== undefined;

/** Another app on the same host may have emptied the cache. The service worker refills it as it fetches. */
async function hasEveryFile(): Promise<boolean> {
  const files: string[] = await (await fetch("./files.json")).json();
  for (const file of files) {
    if (await isKept(file)) continue;
    await (await fetch(file)).blob();
    if (!(await isKept(file))) return false;
  }
  return true;
}

class Installation {
  /** Whether the page would now open with no network. */
  ready: boolean = $state(false);
  update: "none" | "waiting" | "held-by-other-tabs" | "held-by-move" = $state("none");
  /** The browser's offer to put the app on the home screen. */
  offer: InstallOffer | undefined = $state.raw();

  #registration: ServiceWorkerRegistration | undefined;

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      // Chromium's own banner could come up in the middle of a game.
      event.preventDefault();
      this.offer = event as InstallOffer;
    });
  }

  /**
   * Copies the page onto the device, trying until it succeeds. That is impossible over plain HTTP or
   * where storage is refused, and the page then works only while its host can be reached.
   */
  async keep(): Promise<void> {
    try {
      navigator.locks
        .request(OPEN, { mode: "shared" }, () => new Promise(() => {}))
        .catch(() => {});
      // This call throws wherever registering a service worker would be refused.
      await navigator.serviceWorker.getRegistration();
    } catch {
      return;
    }
    keepStorage();
    for (const retry = new Backoff(RETRY_MS, 300_000); ; ) {
      this.ready = await this.#copy().catch(() => false);
      if (this.ready) return;
      await new Promise((resolve) => setTimeout(resolve, retry.fail()));
    }
  }

  /** Resolves to whether every file is now on the device. */
  async #copy(): Promise<boolean> {
    const registration = await navigator.serviceWorker.register("./sw.js");
    if (registration !== this.#registration) this.#watch(registration);
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state === "activated" && hasEveryFile();
  }

  #watch(registration: ServiceWorkerRegistration): void {
    this.#registration = registration;
    const look = (): void => {
      this.update = registration.waiting && registration.active ? "waiting" : "none";
    };
    const follow = (): void => registration.installing?.addEventListener("statechange", look);
    registration.addEventListener("updatefound", follow);
    follow();
    look();
    // An installed app may go for weeks without a reload, so look for a release whenever it is
    // shown.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  async install(): Promise<void> {
    const { offer } = this;
    this.offer = undefined;
    await offer?.prompt();
  }

  async takeUpdate(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === OPEN).length > 1) {
      this.update = "held-by-other-tabs";
      return;
    }
    // Requests are answered in order, so after this nothing is still on its way.
    await engine.attempt({ type: "ping" }, () => !engine.isRunning);
    const server = junction?.server;
    if (server?.lost && server.hasCommand) this.update = "held-by-move";
    await server?.attempt({ type: "ping" }, () => server.lost && !server.hasCommand);
    const next = this.#registration?.waiting;
    if (!next) return location.reload();
    next.addEventListener("statechange", () => next.state === "activated" && location.reload());
    next.postMessage({ type: "SKIP_WAITING" });
  }
}

export const installation = new Installation();
