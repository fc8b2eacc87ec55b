import { Exchange } from "../src/net/exchange";
import { RETRY_MS } from "../src/net/link";
import moduleAddress from "../wasm/thinnai_bg.wasm?url";
import type { Birth, FromHost, FromThinker, StorageTrouble, ToThinker } from "./messages";
import scriptAddress from "./worker?worker&url";

const SLOWEST_RETRY_MS = 30_000;
/** An empty module. A browser may have WebAssembly turned off, as in Safari's Lockdown Mode. */
const PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const GIVEN_UP = {
  type: "refused",
  refusal: { code: "busy" },
  message: "the Worker failed twice on this request",
  view: null,
} as const;

interface Parts {
  script: string;
  module: WebAssembly.Module;
}

async function fetched(address: string, cache: RequestCache): Promise<ArrayBuffer> {
  const response = await fetch(address, { priority: "low", cache });
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

/**
 * Both are held in memory, so that a Worker started later is of this release, whatever has become
 * of the site. Nor does it matter what type the file host says that they are.
 */
async function fetchParts(cache: RequestCache): Promise<Parts> {
  const [script, bytes] = await Promise.all([
    fetched(scriptAddress, cache),
    fetched(moduleAddress, cache),
  ]);
  return {
    module: await WebAssembly.compile(bytes),
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

async function canRunModules(): Promise<boolean> {
  try {
    await WebAssembly.compile(PROBE);
    return true;
  } catch {
    return false;
  }
}

function startWorker({ script, module }: Parts, role: Birth["role"]): Worker {
  const worker = new Worker(script);
  worker.postMessage({ role, module } satisfies Birth);
  return worker;
}

function endWorker(worker: Worker): void {
  Object.assign(worker, { onmessage: null, onerror: null }).terminate();
}

/** A link to the service in a Worker, which is started again if it fails. */
export class WorkerLink extends Exchange {
  /** Why there is no service, once an attempt to start it has failed. */
  failure: "unfetched" | "unsupported" | "stopped" | undefined = $state();
  storage: StorageTrouble | undefined = $state();
  /** Whether something that was asked for is waiting for the first download. */
  loading: boolean = $state(false);

  /** Kept once they have been seen to run. Until then, they may be a host's page of apology. */
  #parts: Parts | undefined;
  #worker: Worker | undefined;
  readonly #thinkers = new Set<Worker>();
  #retryMs = RETRY_MS;
  /** The requests that were unanswered when a Worker last failed. */
  #suspects = new Set<string>();

  protected offer(text: string): void {
    this.#worker?.postMessage(text);
    // The first screen asks for a list, and is of use without it.
    if (!this.#parts && JSON.parse(text).type !== "list") this.loading = true;
  }

  /** Resolves once the first attempt has been made. */
  async start(): Promise<void> {
    try {
      this.#spawn(this.#parts ?? (await fetchParts(this.failure ? "reload" : "default")));
    } catch {
      this.failure = (await canRunModules()) ? "unfetched" : "unsupported";
      this.loading = false;
      if (this.failure === "unfetched") this.#startAgain();
    }
  }

  #spawn(parts: Parts): void {
    const worker = startWorker(parts, "host");
    worker.onmessage = ({ data }: MessageEvent<FromHost>) => {
      if (typeof data === "string") return this.deliver(JSON.parse(data));
      if ("thinker" in data) return this.#lendThinker(parts, data.thinker);
      this.storage = data.storage;
      [this.#parts, this.#retryMs] = [parts, RETRY_MS];
      [this.failure, this.loading] = [undefined, false];
    };
    worker.onerror = () => {
      for (const each of [worker, ...this.#thinkers]) endWorker(each);
      this.#thinkers.clear();
      [this.#worker, this.failure] = [undefined, "stopped"];
      if (this.#parts) this.#refuseSuspects();
      this.#startAgain();
    };
    for (const { text } of this.pending.values()) worker.postMessage(text);
    this.#worker = worker;
    this.announceReconnection();
  }

  #lendThinker(parts: Parts, host: MessagePort): void {
    const thinker = startWorker(parts, "thinker");
    this.#thinkers.add(thinker);
    thinker.onmessage = ({ data }) => host.postMessage(data);
    thinker.onerror = (event) => {
      event.preventDefault();
      host.postMessage({ failure: event.message } satisfies FromThinker);
    };
    host.onmessage = ({ data }: MessageEvent<ToThinker>) => {
      if (data !== "end") return thinker.postMessage(data);
      endWorker(thinker);
      this.#thinkers.delete(thinker);
      host.close();
    };
  }

  /** A request that two Workers have failed on would bring down every later one. */
  #refuseSuspects(): void {
    for (const id of this.#suspects) {
      if (this.pending.has(id)) this.deliver({ ...GIVEN_UP, id });
    }
    this.#suspects = new Set(this.pending.keys());
  }

  #startAgain(): void {
    setTimeout(() => this.start(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
  }
}
