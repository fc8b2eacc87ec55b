import type { Refusal, ServerMessage } from "../generated/protocol";
import { Exchange, freshId } from "./exchange";
import { Handshakes } from "./handshakes";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
/** How long the line may be quiet before a ping tests it: with a request unanswered, and without. */
const WAITING_MS = 4000;
const IDLE_MS = 15_000;
/** How long a ping or a handshake may take. It doubles each time, in case the line is only slow. */
const FIRST_PATIENCE_MS = 6000;
const MOST_PATIENCE_MS = 96_000;

/** A link over a WebSocket, which notices a dead line, reconnects, and resends what went unanswered. */
export class SocketLink extends Exchange {
  lost: boolean = $state(false);
  /** Why the server will not keep the connection, if it has said. */
  turnedAway: Refusal | undefined = $state.raw();

  #socket: WebSocket | undefined;
  readonly #handshakes = new Handshakes(() => this.#socket && this.#connect());
  #retryMs = FIRST_RETRY_MS;
  #patienceMs = FIRST_PATIENCE_MS;
  /** For the one thing that happens next: a ping, giving up, or connecting again. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The latest ping, and the requests that were unanswered when it left. */
  #ping: { id: string; earlier: string[] } | undefined;
  #testing = false;

  constructor() {
    super();
    this.#connect();
    addEventListener("offline", () => this.#drop());
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  protected offer(text: string): void {
    if (this.#send(text) && !this.#testing && this.pending.size === 1) this.#expectNews();
  }

  #send(text: string): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(text);
    return true;
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #connect(): void {
    this.#hangUp();
    this.#handshakes.begin();
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => this.#opened();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#demandNews();
  }

  #opened(): void {
    const isFirst = this.#handshakes.end();
    for (const { text } of this.pending.values()) this.#send(text);
    if (this.lost || !isFirst) this.announceReconnection();
    // The line counts as mended only once something has come down it.
    if (this.lost) this.#test();
    else this.#expectNews();
  }

  #hangUp(): void {
    if (!this.#socket) return;
    // A dead socket can take minutes to report its closing.
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #drop(): void {
    if (!this.#socket) return;
    this.#hangUp();
    this.lost = true;
    // Scattered, so that a roomful of devices do not all come back at one moment.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#connect());
    this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
  }

  #wake(): void {
    if (!this.#socket) this.#connect();
    else if (!this.#testing) this.#test();
  }

  #expectNews(): void {
    this.#testing = false;
    this.#after(this.pending.size > 0 ? WAITING_MS : IDLE_MS, () => this.#test());
  }

  #demandNews(): void {
    this.#testing = true;
    this.#after(this.#patienceMs, () => {
      this.#patienceMs = Math.min(2 * this.#patienceMs, MOST_PATIENCE_MS);
      this.#drop();
    });
  }

  #test(): void {
    this.#ping = { id: freshId(), earlier: [...this.pending.keys()] };
    this.#send(JSON.stringify({ type: "ping", id: this.#ping.id }));
    this.#demandNews();
  }

  #receive(message: ServerMessage): void {
    const full = message.type === "refused" && message.refusal.code === "too-many-connections";
    this.turnedAway = full ? message.refusal : undefined;
    if (full) return;
    this.lost = false;
    this.#retryMs = FIRST_RETRY_MS;
    this.deliver(message);
    if (message.id === this.#ping?.id) {
      this.#patienceMs = FIRST_PATIENCE_MS;
      // These were lost, or are searches, which the server knows not to start twice.
      const lost = this.#ping.earlier.flatMap((id) => this.pending.get(id) ?? []);
      for (const { text } of lost) this.#send(text);
    }
    this.#expectNews();
  }
}
