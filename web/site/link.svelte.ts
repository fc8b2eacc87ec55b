import { Backoff } from "../src/net/backoff";
import { Exchange } from "../src/net/exchange";
import { RETRY_MS } from "../src/net/link";
import moduleAddress from "../wasm/thinnai_bg.wasm?url";
import type { FromPlatform, FromSearch, StorageTrouble, ToSearch, WorkerInit } from "./messages";
import scriptAddress from "./worker?worker&url";

/** This empty module fails to compile where WebAssembly is off, as in Safari's Lockdown Mode. */
const PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const GIVEN_UP = {
  type: "refused",
  refusal: { code: "busy" },
  message: "the Worker failed twice on this request",
  view: null,
} as const;

interface WorkerCode {
  script: string;
  module: WebAssembly.Module;
}

async function fetched(address: string, cache: RequestCache): Promise<ArrayBuffer> {
  const response = await fetch(address, { priority: "low", cache });
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

/**
 * Fetches the Worker's script and the WebAssembly into memory. A Worker that is started later then
 * runs this release even if the site has changed or gone, and the files' content types do not matter.
 */
async function fetchCode(cache: RequestCache): Promise<WorkerCode> {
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

function startWorker({ script, module }: WorkerCode, role: WorkerInit["role"]): Worker {
  const worker = new Worker(script);
  worker.postMessage({ role, module } satisfies WorkerInit);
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

  /** The code is kept only once it has run, since a file host may have sent an error page instead. */
  #code: WorkerCode | undefined;
  #worker: Worker | undefined;
  readonly #searchWorkers = new Set<Worker>();
  readonly #retry = new Backoff(RETRY_MS, 30_000);
  /** The requests that were unanswered when a Worker last failed. */
  #suspects = new Set<string>();

  protected offer(text: string): void {
    this.#worker?.postMessage(text);
    // The first screen asks for the list of games, but can be used before that arrives.
    if (!this.#code && JSON.parse(text).type !== "list") this.loading = true;
  }

  /** Resolves once the first attempt has been made. */
  async start(): Promise<void> {
    try {
      this.#spawn(this.#code ?? (await fetchCode(this.failure ? "reload" : "default")));
    } catch {
      this.failure = (await canRunModules()) ? "unfetched" : "unsupported";
      this.loading = false;
      if (this.failure === "unfetched") this.#startAgain();
    }
  }

  #spawn(code: WorkerCode): void {
    const worker = startWorker(code, "platform");
    worker.onmessage = ({ data }: MessageEvent<FromPlatform>) => {
      if (typeof data === "string") return this.deliver(JSON.parse(data));
      if ("searchPort" in data) return this.#startSearchWorker(code, data.searchPort);
      this.storage = data.storage;
      this.#retry.reset();
      [this.#code, this.failure, this.loading] = [code, undefined, false];
    };
    worker.onerror = () => {
      for (const each of [worker, ...this.#searchWorkers]) endWorker(each);
      this.#searchWorkers.clear();
      [this.#worker, this.failure] = [undefined, "stopped"];
      if (this.#code) this.#refuseSuspects();
      this.#startAgain();
    };
    for (const { text } of this.pending.values()) worker.postMessage(text);
    this.#worker = worker;
    this.announceReconnection();
  }

  /** Starts a search Worker for the platform Worker, and relays the messages between the two. */
  #startSearchWorker(code: WorkerCode, platform: MessagePort): void {
    const worker = startWorker(code, "search");
    this.#searchWorkers.add(worker);
    worker.onmessage = ({ data }) => platform.postMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      platform.postMessage({ failure: event.message } satisfies FromSearch);
    };
    platform.onmessage = ({ data }: MessageEvent<ToSearch>) => {
      if (data !== "end") return worker.postMessage(data);
      endWorker(worker);
      this.#searchWorkers.delete(worker);
      platform.close();
    };
  }

  /** Refuses any request that two Workers have failed on, since it would crash every later one. */
  #refuseSuspects(): void {
    for (const id of this.#suspects) {
      if (this.pending.has(id)) this.deliver({ ...GIVEN_UP, id });
    }
    this.#suspects = new Set(this.pending.keys());
  }

  #startAgain(): void {
    setTimeout(() => this.start(), this.#retry.fail());
  }
}
