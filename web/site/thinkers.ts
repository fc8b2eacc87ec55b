/** The Workers in which the computer thinks. Each takes one search at a time. */

import type { FromThinker, Task, ToThinker } from "./messages";

/** Two seconds, less the time to store a move and show it. */
const THINKING_MS = 1850;
/** What a move gets, however long it waited for its turn. */
const LEAST_THINKING_MS = 100;
export const PROMPT_MEMORY = 32_000_000;
const PATIENT_MEMORY = 24_000_000;
/** WebAssembly gives no memory back, so a Worker with nothing to do is ended. */
const IDLE_MS = 60_000;

interface Job {
  id: string;
  /** Whether it has a deadline. */
  prompt: boolean;
  /** Made when its turn comes. */
  task(): Task;
  resolve(result: string | undefined): void;
  reject(error: unknown): void;
}

class Thinker {
  readonly #start: () => MessagePort;
  readonly #send: (message: string) => void;
  #worker: MessagePort | undefined;
  #running: Job | undefined;
  #waiting: Job[] = [];
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(start: () => MessagePort, send: (message: string) => void) {
    this.#start = start;
    this.#send = send;
  }

  get busy(): boolean {
    return this.#running !== undefined;
  }

  run(id: string, prompt: boolean, task: () => Task): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ id, prompt, task, resolve, reject });
      this.#next();
    });
  }

  /** A search that has begun hears nothing, so it stops early only if its Worker is ended. */
  cancel(id: string): void {
    for (const job of [this.#running, ...this.#waiting]) if (job?.id === id) job.resolve(undefined);
    this.#waiting = this.#waiting.filter((job) => job.id !== id);
    // Chromium takes two seconds to end a busy Worker, so a deadline frees its memory no later.
    if (this.#running?.id !== id || this.#running.prompt) return;
    this.#end();
    this.#finish();
  }

  /** Gives up its memory, unless it is at work. */
  rest(): void {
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
    worker.onmessage = ({ data }: MessageEvent<FromThinker>) => {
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
    this.#worker.postMessage("end" satisfies ToThinker);
    this.#worker = undefined;
  }
}

/** One Worker for searches that have a deadline, and one for those that run to their end. */
export class Thinkers {
  #prompt: Thinker;
  #patient: Thinker;

  /** `start` gives the line to a new Worker. */
  constructor(start: () => MessagePort, send: (message: string) => void) {
    this.#prompt = new Thinker(start, send);
    this.#patient = new Thinker(start, send);
  }

  think(id: string, json: string): Promise<string | undefined> {
    const due = Date.now() + THINKING_MS;
    // A hint or a move that is no longer wanted must not use up this one's time.
    if (this.#prompt.busy && !this.#patient.busy) {
      [this.#prompt, this.#patient] = [this.#patient, this.#prompt];
    }
    this.#patient.rest();
    return this.#prompt.run(id, true, () => {
      const deadline = Math.max(due, Date.now() + LEAST_THINKING_MS);
      return { kind: "think", json, memory: PROMPT_MEMORY, deadline };
    });
  }

  search(id: string, json: string, prompt: boolean): Promise<unknown> {
    const [thinker, memory, ms] = prompt
      ? [this.#prompt, PROMPT_MEMORY, THINKING_MS]
      : [this.#patient, PATIENT_MEMORY, Number.POSITIVE_INFINITY];
    (prompt ? this.#patient : this.#prompt).rest();
    return thinker.run(id, prompt, () => ({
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
