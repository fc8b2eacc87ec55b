import type { Request, ServerMessage } from "../generated/protocol";
import type { Link, Listener, ReplyTo, Searching } from "./link";

interface Pending {
  text: string;
  resolve(reply: ServerMessage): void;
  part: Searching["part"];
}

/** Makes a random id. Pages served over plain HTTP cannot use `crypto.randomUUID`. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}

/** The base of every link. It matches replies to requests, and keeps unanswered ones to resend. */
export abstract class Exchange implements Link {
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
        if (this.pending.delete(id)) void this.request({ type: "cancel", request: id });
      });
      this.pending.set(id, { text, part, resolve: (reply) => resolve(reply as ReplyTo<Sent>) });
      this.offer(text);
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
      this.pending.delete(message.id);
    }
    for (const listener of this.#listeners) listener.heard?.(message);
  }

  protected announceReconnection(): void {
    for (const listener of this.#listeners) listener.reconnected();
  }
}
