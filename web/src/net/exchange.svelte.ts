import { untrack } from "svelte";
import type { Request, ServerMessage } from "../generated/protocol";
import type { Link, Listener, ReplyTo, Searching } from "./link";
import { until } from "./until.svelte";

/** No screen is held up for want of an answer to these. */
const IN_BACKGROUND: Request["type"][] = [
  "about",
  "close",
  "overview",
  "player",
  "practice",
  "seen",
  "sync",
];

interface Pending {
  type: Request["type"];
  text: string;
  /** The address of the screen that waits for it, if one does. */
  awaitedAt: string | undefined;
  resolve(reply: ServerMessage): void;
  part: Searching["part"];
}

/** Makes a random id. Pages served over plain HTTP cannot use `crypto.randomUUID`. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}

/** The base of every link. It matches replies to requests, and keeps unanswered ones to resend. */
export abstract class Exchange implements Link {
  /** The addresses of the screens that are waiting for an answer. */
  awaitedAt: string[] = $state.raw([]);
  /** Whether a move, or another command to a table, has yet to be answered. */
  hasCommand: boolean = $state(false);

  protected readonly pending = new Map<string, Pending>();
  readonly #listeners = new Set<Listener>();

  /** Sends a new request, if the service can be reached just now. */
  protected abstract offer(text: string): void;

  request<Sent extends Request>(
    request: Sent,
    { signal, part }: Searching = {},
  ): Promise<ReplyTo<Sent>> {
    const id = freshId();
    const text = JSON.stringify({ ...request, id });
    return new Promise((resolve) => {
      if (signal?.aborted) return;
      signal?.addEventListener("abort", () => {
        if (!this.#forget(id)) return;
        this.offer(JSON.stringify({ type: "cancel", request: id, id: freshId() }));
      });
      const awaitedAt = IN_BACKGROUND.includes(request.type) ? undefined : location.hash;
      this.pending.set(id, {
        type: request.type,
        text,
        part,
        awaitedAt,
        resolve: (reply) => resolve(reply as ReplyTo<Sent>),
      });
      this.#noteAwaited();
      this.offer(text);
    });
  }

  /** Makes a request, but withdraws it and resolves to nothing as soon as it `isHopeless`. */
  async attempt<Sent extends Request>(
    request: Sent,
    isHopeless: () => boolean,
    { signal, part }: Searching = {},
  ): Promise<ReplyTo<Sent> | undefined> {
    if (signal?.aborted || untrack(isHopeless)) return undefined;
    const over = new AbortController();
    signal?.addEventListener("abort", () => over.abort());
    return Promise.race([
      this.request(request, { signal: over.signal, part }),
      until(isHopeless, over.signal),
    ]).finally(() => over.abort());
  }

  #forget(id: string): boolean {
    const wasPending = this.pending.delete(id);
    this.#noteAwaited();
    return wasPending;
  }

  #noteAwaited(): void {
    const all = [...this.pending.values()];
    untrack(() => {
      this.awaitedAt = all.flatMap((each) => each.awaitedAt ?? []);
      this.hasCommand = all.some(({ type }) => type === "command");
    });
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected deliver(message: ServerMessage): void {
    if (message.type === "judged") {
      this.pending.get(message.id ?? "")?.part?.(message);
    } else if (message.id !== null) {
      this.pending.get(message.id)?.resolve(message);
      this.#forget(message.id);
    }
    for (const listener of this.#listeners) listener.heard?.(message);
  }

  protected announceReconnection(): void {
    for (const listener of this.#listeners) listener.reconnected();
  }
}
