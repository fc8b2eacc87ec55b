import { recall, remember } from "../browser/storage";
import { ADDRESSES } from "../engine/addresses";
import { endWorker, fetchEngine, startWorker, type WorkerCode } from "../engine/code";
import type {
  FromPlatform,
  FromSearch,
  StorageTrouble,
  ToPlatform,
  ToSearch,
} from "../engine/messages";
import type { Spot, SyncStatus } from "../generated/protocol";
import { Backoff } from "./backoff";
import { Exchange } from "./exchange.svelte";
import { RETRY_MS } from "./link";

const GIVEN_UP = {
  type: "refused",
  refusal: { code: "busy" },
  message: "the Worker failed twice on this request",
  view: null,
} as const;

/** What the engine needs of a server. */
interface Upstream {
  /** There is something new to send. */
  played(): void;
  /** Resolves to the reply, or to nothing if there is no connection. */
  ask(request: string): Promise<string | undefined>;
}

/** A link to the service in a Worker, which is started again if it fails. */
export class EngineLink extends Exchange {
  isRunning: boolean = $state(false);
  /** Why there is no service, once an attempt to start it has failed. */
  failure: "unfetched" | "unsupported" | "stopped" | undefined = $state();
  storage: StorageTrouble | undefined = $state();
  upstream: Upstream | undefined;

  /** The address of the WebAssembly that had last run in this browser when the page was opened. */
  readonly #lastRun = recall("engine").module;
  /** The code is kept only once it has run, since a file host may have sent an error page instead. */
  #code: WorkerCode | undefined;
  #worker: Worker | undefined;
  readonly #searchWorkers = new Set<Worker>();
  readonly #retry = new Backoff(RETRY_MS, 30_000);
  /** The requests that were unanswered when a Worker last failed. */
  #suspects = new Set<string>();
  #onSynced: ((status?: SyncStatus) => void) | undefined;

  /** Whether an earlier visit may have left games here, which the engine can be expected to open. */
  get hasPlayedHere(): boolean {
    return this.#lastRun !== undefined && !this.failure;
  }

  /** Whether it can be expected to start with nothing to download. */
  get isKept(): boolean {
    return this.hasPlayedHere && this.#lastRun === ADDRESSES?.module;
  }

  protected offer(message: ToPlatform): void {
    this.#worker?.postMessage(message);
  }

  /** Resolves once the first attempt has been made. */
  async start(): Promise<void> {
    try {
      const code = this.#code ?? (await fetchEngine(this.failure ? "reload" : "default"));
      if (code) this.#spawn(code);
      else this.failure = "unsupported";
    } catch {
      this.failure = "unfetched";
      this.#startAgain();
    }
  }

  /** Makes one pass with the server, and resolves to nothing if the Worker fails. Passes take turns. */
  sync(lists: boolean): Promise<SyncStatus | undefined> {
    this.offer({ sync: lists });
    return new Promise((resolve) => {
      this.#onSynced = resolve;
    });
  }

  /** Refuses help with a position until the server's next listing. */
  withhold(spot: Spot): void {
    this.offer({ withhold: spot });
  }

  #spawn(code: WorkerCode): void {
    const worker = startWorker(code, "platform");
    worker.onmessage = ({ data }: MessageEvent<FromPlatform>) => void this.#hear(code, data);
    worker.onerror = () => {
      for (const each of [worker, ...this.#searchWorkers]) endWorker(each);
      this.#searchWorkers.clear();
      [this.#worker, this.failure, this.isRunning] = [undefined, "stopped", false];
      this.#onSynced?.();
      if (this.#code) this.#refuseSuspects();
      this.#startAgain();
    };
    for (const { text } of this.pending.values()) worker.postMessage(text);
    this.#worker = worker;
    this.announceReconnection();
  }

  async #hear(code: WorkerCode, message: FromPlatform): Promise<void> {
    if (typeof message === "string") this.deliver(JSON.parse(message));
    else if ("searchPort" in message) this.#startSearchWorker(code, message.searchPort);
    else if ("played" in message) this.upstream?.played();
    else if ("ask" in message) message.replyPort.postMessage(await this.upstream?.ask(message.ask));
    else if ("synced" in message) this.#onSynced?.(JSON.parse(message.synced));
    else {
      this.storage = message.storage;
      this.#retry.reset();
      [this.#code, this.failure, this.isRunning] = [code, undefined, true];
      remember("engine", { module: ADDRESSES?.module });
    }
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
