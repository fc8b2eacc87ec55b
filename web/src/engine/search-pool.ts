/** The Workers that run searches. Each runs one at a time. */

import type { FromSearch, SearchTask, ToSearch } from "./messages";

/** The computer has two seconds for a move, less the time to store the move and show it. */
const THINKING_MS = 1850;
/** A move gets at least this long, however long it waited in the queue. */
const LEAST_THINKING_MS = 100;
export const PROMPT_MEMORY = 32_000_000;
const PATIENT_MEMORY = 24_000_000;
/** WebAssembly gives no memory back, so a Worker with nothing to do is ended. */
const IDLE_MS = 60_000;

interface QueuedTask {
  id: string;
  /** Whether it has a deadline. */
  prompt: boolean;
  /** Makes the task when it is about to start, since its deadline may depend on that time. */
  task(): SearchTask;
  resolve(result: string | undefined): void;
  reject(error: unknown): void;
}

class SearchWorker {
  readonly #start: () => MessagePort;
  readonly #send: (message: string) => void;
  #worker: MessagePort | undefined;
  #running: QueuedTask | undefined;
  #waiting: QueuedTask[] = [];
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(start: () => MessagePort, send: (message: string) => void) {
    this.#start = start;
    this.#send = send;
  }

  get busy(): boolean {
    return this.#running !== undefined;
  }

  run(id: string, prompt: boolean, task: () => SearchTask): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ id, prompt, task, resolve, reject });
      this.#next();
    });
  }

  /** A running search receives no messages, so it stops early only if its Worker is ended. */
  cancel(id: string): void {
    for (const each of [this.#running, ...this.#waiting])
      if (each?.id === id) each.resolve(undefined);
    this.#waiting = this.#waiting.filter((each) => each.id !== id);
    // Chromium takes two seconds to end a busy Worker. A search that has a deadline is over by then
    // anyway, so it is left to finish.
    if (this.#running?.id !== id || this.#running.prompt) return;
    this.#end();
    this.#finish();
  }

  /** Ends the Worker to free its memory, unless it is searching. */
  endIfIdle(): void {
    if (!this.#running) this.#end();
  }

  #next(): void {
    if (this.#running) return;
    clearTimeout(this.#idle);
    this.#running = this.#waiting.shift();
    if (!this.#running) {
      this.#idle = setTimeout(() => this.#end(), IDLE_MS);
      return;
    }
    try {
      this.#worker ??= this.#spawn();
      this.#worker.postMessage(this.#running.task());
    } catch (error) {
      this.#fail(error);
    }
  }

  #spawn(): MessagePort {
    const worker = this.#start();
    worker.onmessage = ({ data }: MessageEvent<FromSearch>) => {
      if (typeof data === "string") return this.#send(data);
      if ("failure" in data) return this.#fail(new Error(data.failure));
      this.#running?.resolve(data.result);
      this.#finish();
    };
    return worker;
  }

  #fail(error: unknown): void {
    this.#running?.reject(error);
    this.#end();
    this.#finish();
  }

  #finish(): void {
    this.#running = undefined;
    this.#next();
  }

  #end(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.postMessage("end" satisfies ToSearch);
    this.#worker = undefined;
  }
}

/**
 * Keeps one Worker for searches that have a deadline, and one for those that run to their end. Rust
 * calls its methods, and `crates/wasm/src/js.rs` declares them.
 */
export class SearchPool {
  #prompt: SearchWorker;
  #patient: SearchWorker;

  /** `start` starts a Worker and returns its port. `send` passes a message to the page. */
  constructor(start: () => MessagePort, send: (message: string) => void) {
    this.#prompt = new SearchWorker(start, send);
    this.#patient = new SearchWorker(start, send);
  }

  think(id: string, json: string): Promise<string | undefined> {
    const due = Date.now() + THINKING_MS;
    // A hint or a move that is no longer wanted must not use up this one's time.
    if (this.#prompt.busy && !this.#patient.busy) {
      [this.#prompt, this.#patient] = [this.#patient, this.#prompt];
    }
    this.#patient.endIfIdle();
    return this.#prompt.run(id, true, () => {
      const deadline = Math.max(due, Date.now() + LEAST_THINKING_MS);
      return { kind: "think", json, memory: PROMPT_MEMORY, deadline };
    });
  }

  search(id: string, json: string, prompt: boolean): Promise<unknown> {
    const [worker, memory, ms] = prompt
      ? [this.#prompt, PROMPT_MEMORY, THINKING_MS]
      : [this.#patient, PATIENT_MEMORY, Number.POSITIVE_INFINITY];
    (prompt ? this.#patient : this.#prompt).endIfIdle();
    return worker.run(id, prompt, () => ({
      kind: "search",
      json,
      memory,
      deadline: Date.now() + ms,
    }));
  }

  cancel(id: string): void {
    this.#prompt.cancel(id);
    this.#patient.cancel(id);
  }
}
