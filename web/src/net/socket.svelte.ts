import type { Refusal, ServerMessage } from "../generated/protocol";
import { Backoff } from "./backoff";
import { Exchange, freshId } from "./exchange.svelte";
import { Handshakes } from "./handshakes";

/** How long the server may be silent before it is pinged, while a request is unanswered. */
const WAITING_MS = 4000;
/** How long it may be silent when no request is unanswered. */
const IDLE_MS = 15_000;

/** A link over a WebSocket, which notices a dead connection, reconnects, and resends requests. */
export class SocketLink extends Exchange {
  lost: boolean = $state(false);
  /** Whether the server has answered since the page was opened. */
  wasReached: boolean = $state(false);
  /** Why the server will not keep the connection, if it has said. */
  turnedAway: Refusal | undefined = $state.raw();

  #socket: WebSocket | undefined;
  readonly #handshakes = new Handshakes(() => this.#socket && this.#connect());
  readonly #retry = new Backoff(250, 3000);
  /** How long a ping or a handshake may take. It grows, in case the network is only slow. */
  readonly #timeout = new Backoff(6000, 96_000);
  /** One timer serves for whichever comes next: a ping, giving up, or connecting again. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The latest ping, and the requests that were unanswered when it left. */
  #ping: { id: string; earlier: string[] } | undefined;
  #awaitingAnswer = false;

  constructor() {
    super();
    this.#connect();
    addEventListener("offline", () => this.#drop());
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  protected offer(text: string): void {
    if (this.#send(text) && !this.#awaitingAnswer && this.pending.size === 1) this.#schedulePing();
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
    this.#awaitAnswer();
  }

  #opened(): void {
    const isFirst = this.#handshakes.end();
    for (const { text } of this.pending.values()) this.#send(text);
    if (this.lost || !isFirst) this.announceReconnection();
    // A lost connection counts as restored only once a message has arrived on it.
    if (this.lost) this.#sendPing();
    else this.#schedulePing();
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
    // The wait is randomised, so that a roomful of devices do not all come back at one moment.
    this.#after(this.#retry.fail() * (0.5 + Math.random()), () => this.#connect());
  }

  #wake(): void {
    if (!this.#socket) this.#connect();
    else if (!this.#awaitingAnswer) this.#sendPing();
  }

  #schedulePing(): void {
    this.#awaitingAnswer = false;
    this.#after(this.pending.size > 0 ? WAITING_MS : IDLE_MS, () => this.#sendPing());
  }

  #awaitAnswer(): void {
    this.#awaitingAnswer = true;
    this.#after(this.#timeout.ms, () => {
      this.#timeout.fail();
      this.#drop();
    });
  }

  #sendPing(): void {
    this.#ping = { id: freshId(), earlier: [...this.pending.keys()] };
    this.#send(JSON.stringify({ type: "ping", id: this.#ping.id }));
    this.#awaitAnswer();
  }

  #receive(message: ServerMessage): void {
    const full = message.type === "refused" && message.refusal.code === "too-many-connections";
    this.turnedAway = full ? message.refusal : undefined;
    if (full) return;
    [this.lost, this.wasReached] = [false, true];
    this.#retry.reset();
    this.deliver(message);
    if (message.id === this.#ping?.id) {
      this.#timeout.reset();
      // A request that the ping has overtaken was either lost or is a search. It is safe to send
      // a search again, because the server does not start it twice.
      const lost = this.#ping.earlier.flatMap((id) => this.pending.get(id) ?? []);
      for (const { text } of lost) this.#send(text);
    }
    this.#schedulePing();
  }
}
