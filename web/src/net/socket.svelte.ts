import type { Request, ServerMessage } from "../generated/protocol";
import type { Link, Listener, ReplyTo } from "./link";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

interface Pending {
  text: string;
  resolve(reply: ServerMessage): void;
}

/** `crypto.randomUUID` is withheld from pages served over plain HTTP. */
function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}

/** A link over a WebSocket, which reconnects and resends whatever went unanswered. */
export class SocketLink implements Link {
  lost: boolean = $state(false);

  #socket = this.#connect();
  #retryMs = FIRST_RETRY_MS;
  readonly #pending = new Map<string, Pending>();
  readonly #listeners = new Set<Listener>();

  request<Sent extends Request>(request: Sent): Promise<ReplyTo<Sent>> {
    const id = freshId();
    const text = JSON.stringify({ ...request, id });
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(text);
    return new Promise((resolve) => {
      this.#pending.set(id, { text, resolve: (reply) => resolve(reply as ReplyTo<Sent>) });
    });
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #connect(): WebSocket {
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => this.#opened();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    return socket;
  }

  #opened(): void {
    this.#retryMs = FIRST_RETRY_MS;
    for (const { text } of this.#pending.values()) this.#socket.send(text);
    if (this.lost) for (const listener of this.#listeners) listener.reconnected();
    this.lost = false;
  }

  #retry(): void {
    this.lost = true;
    setTimeout(() => {
      this.#socket = this.#connect();
    }, this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
  }

  #receive(message: ServerMessage): void {
    // Updates go to listeners at once, replies to `open` too, so that they keep their order.
    if (message.type === "update") for (const listener of this.#listeners) listener.update(message);
    if (message.id === null) return;
    this.#pending.get(message.id)?.resolve(message);
    this.#pending.delete(message.id);
  }
}
