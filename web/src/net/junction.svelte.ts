/** Decides for each request whether it goes to the server, or to the engine on this device. */

import { untrack } from "svelte";
import type { PlayerAction, Request, ServerMessage, Setup, TableId } from "../generated/protocol";
import type { EngineLink } from "./engine.svelte";
import { isOnDevice, noteTable, noteUpdate } from "./last-known";
import {
  type Link,
  type Listener,
  type Message,
  PATIENCE_MS,
  type ReplyTo,
  type Searching,
} from "./link";
import { SocketLink } from "./socket.svelte";
import { Syncing } from "./syncing.svelte";
import { until } from "./until.svelte";

type Asking<Type> = Extract<Request, { type: Type }>;
type AboutTable = Extract<Request, { table: TableId }>;

/** The table that is open. It stays where it was first found, until it is closed. */
class Followed {
  home: Link | undefined = $state.raw();
  /** This withdraws what is on its way to the table. */
  readonly carriedOn = new AbortController();

  constructor(readonly table: TableId) {}
}

const NO_SERVER = {
  id: null,
  type: "refused",
  refusal: { code: "no-server" },
  message: "there is no connection",
  view: null,
} as const;

/** These only read, or keep a setting in step, so they can wait for a connection. */
const PATIENT: PlayerAction["type"][] = ["sync", "read-link", "subscribe", "unsubscribe"];

const isMissing = (reply: ServerMessage): boolean =>
  reply.type === "refused" && reply.refusal.code === "no-such-table";

const hasGuests = ({ seats }: Setup): boolean =>
  Object.values(seats).some((seat) => seat?.kind === "open");

export class Junction implements Link {
  readonly server = new SocketLink();
  readonly syncing: Syncing;
  #followed: Followed | undefined = $state.raw();
  /** Whether the connection has been lost for longer than a server takes to restart. */
  #isServerGone = $state(false);

  /** A component makes this as it is made. */
  constructor(private readonly engine: EngineLink) {
    this.syncing = new Syncing(engine, this.server);
    this.server.listen({
      heard: (message) => message.type === "update" && this.#noteUpdate(message),
      reconnected() {},
    });
    $effect(() => {
      this.#isServerGone = false;
      if (!this.server.lost) return;
      const timer = setTimeout(() => (this.#isServerGone = true), PATIENCE_MS);
      return () => clearTimeout(timer);
    });
  }

  get isAtServersTable(): boolean {
    return this.#followed?.home === this.server;
  }

  /** Whether the open table is cut off on the server, and the device has a copy of it. */
  get canCarryOn(): boolean {
    const hasCopy = this.syncing.status?.in_progress.includes(this.#followed?.table ?? "");
    return this.isAtServersTable && this.#isEngineAlone() && Boolean(hasCopy);
  }

  /** Whether the device has the player's own games and practice, so that the server need not be asked. */
  get hasCopies(): boolean {
    const { hasPlayedHere, isRunning, storage } = this.engine;
    return !storage && (hasPlayedHere || (isRunning && this.syncing.listings > 0));
  }

  request<Sent extends Request>(request: Sent, options: Searching = {}): Promise<ReplyTo<Sent>> {
    return untrack(() => this.#route(request, options)) as Promise<ReplyTo<Sent>>;
  }

  listen({ heard, reconnected }: Listener): () => void {
    const stops = [this.server, this.engine].map((from: Link) =>
      from.listen({
        reconnected,
        heard: (message) => {
          // These are about whichever table their own link follows.
          const isOfTable = message.type === "pong" || (message.type === "refused" && !message.id);
          if (!isOfTable || from === (this.#followed?.home ?? this.server)) heard?.(message);
        },
      }),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }

  #route(request: Request, options: Searching): Promise<ServerMessage> {
    switch (request.type) {
      case "create":
        return this.#create(request);
      case "open":
        return this.#open(request);
      case "close":
        return this.#close(request);
      case "carry-on":
        return this.#carryOn(request);
      case "seen":
        return this.#seen(request);
      case "query":
      case "read":
        return this.#onEngine(request, options);
      case "analyse":
      case "review":
      case "puzzle":
        return this.#help(request, options);
      case "practice":
        return this.#practise(request);
      case "finished":
        return this.#send().then(() => this.#onServer(request));
      case "overview":
        return (this.#followed?.home ?? this.server).request(request);
      case "find":
      case "gather":
      case "offer-seat":
        return this.#nowOrNever(request);
      case "records":
        return this.#afterSending(request);
      case "player":
        return PATIENT.includes(request.action.type)
          ? this.server.request(request)
          : this.#afterSending(request);
      default:
        return "table" in request ? this.#atTable(request, options) : this.server.request(request);
    }
  }

  #isEngineAlone = (): boolean => this.server.lost && this.engine.isRunning;

  /** Waits for the engine while it `isExpected`, and resolves to whether it runs. */
  async #hasEngine(isExpected = (): boolean => this.engine.isKept): Promise<boolean> {
    await until(() => this.engine.isRunning || !isExpected());
    return this.engine.isRunning;
  }

  /** The server is asked, unless or until only the engine can be. */
  async #onServer(request: Request, options?: Searching): Promise<ServerMessage> {
    const reply = await this.server.attempt(request, this.#isEngineAlone, options);
    return reply ?? this.engine.request(request, options);
  }

  async #onEngine(request: Request, options?: Searching): Promise<ServerMessage> {
    const hasEngine = await this.#hasEngine();
    return hasEngine ? this.engine.request(request, options) : this.#onServer(request, options);
  }

  async #send(): Promise<void> {
    if (await this.#hasEngine()) await this.syncing.send();
  }

  /** Nothing that was played here may be missing from a download, or be dropped by signing out. */
  async #afterSending(request: Request): Promise<ServerMessage> {
    await until(() => !this.server.lost || this.#isServerGone);
    await this.#send();
    return this.#nowOrNever(request);
  }

  /** If this waited for a connection, it might take effect long after the player had given it up. */
  async #nowOrNever(request: Request): Promise<ServerMessage> {
    return (await this.server.attempt(request, () => this.#isServerGone)) ?? NO_SERVER;
  }

  /** The engine must first learn which positions the player faces in their games without help. */
  async #help(request: Request, options?: Searching): Promise<ServerMessage> {
    if (!(await this.#hasEngine())) return this.#onServer(request, options);
    const { listings, status } = this.syncing;
    if (listings === 0 || status?.has_unhelped) await this.syncing.catchUp();
    return this.engine.request(request, options);
  }

  #create(request: Asking<"create">): Promise<ServerMessage> {
    if (hasGuests(request.setup)) return this.#nowOrNever(request);
    if (this.engine.storage) return this.#onServer(request);
    return request.setup.position ? this.#help(request) : this.#onEngine(request);
  }

  /** Only the server has all the games that a survey looks through. */
  async #practise(request: Asking<"practice">): Promise<ServerMessage> {
    const { action } = request;
    if (this.hasCopies && action.type !== "survey" && (await this.#hasEngine())) {
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
      await Promise.race([this.syncing.catchUp(), patience]);
      const reply = await this.engine.request(request);
      if (!isMissing(reply)) return reply;
    }
    await this.#send();
    return this.#onServer(request);
  }

  /** Resolves to the engine's reply, if it has the table. */
  async #ifOnDevice(request: AboutTable, options?: Searching): Promise<ServerMessage | undefined> {
    const mayBeHere = (): boolean => this.engine.hasPlayedHere;
    if (!isOnDevice(request.table) || !(await this.#hasEngine(mayBeHere))) return undefined;
    let reply: ServerMessage = await this.engine.request(request, options);
    if (isMissing(reply)) {
      // Another device may have just begun it, or this one just removed it.
      await this.syncing.catchUp();
      reply = await this.engine.request(request, options);
    }
    return isMissing(reply) ? undefined : reply;
  }

  async #atTable(request: AboutTable, options: Searching = {}): Promise<ServerMessage> {
    const { table, home, carriedOn } = this.#followed ?? {};
    if (home && table === request.table) {
      return home.request(request, {
        signal: home === this.server ? carriedOn?.signal : undefined,
        ...options,
      });
    }
    return (await this.#ifOnDevice(request, options)) ?? this.server.request(request, options);
  }

  async #open(request: Asking<"open">): Promise<ServerMessage> {
    if (this.#followed?.table !== request.table) this.#followed = new Followed(request.table);
    const followed = this.#followed;
    if (!followed.home && isOnDevice(request.table)) {
      const reply = await this.#ifOnDevice(request);
      if (reply) followed.home = this.engine;
      if (reply) return reply;
      // Opening it now would take the place of the table that has been opened since.
      if (this.#followed !== followed) return new Promise(() => {});
    }
    followed.home ??= this.server;
    return this.#atTable(request);
  }

  #close(request: Asking<"close">): Promise<ServerMessage> {
    const followed = this.#followed?.table === request.table ? this.#followed : undefined;
    if (followed) [this.#followed, this.syncing.isWithOthers] = [undefined, false];
    if (followed?.home === this.server) void this.syncing.catchUp();
    return (followed?.home ?? (isOnDevice(request.table) ? this.engine : this.server)).request(
      request,
    );
  }

  async #carryOn(request: Asking<"carry-on">): Promise<ServerMessage> {
    const followed = this.#followed;
    const reply = await this.engine.request(request);
    if (reply.type === "created") {
      followed?.carriedOn.abort();
      noteTable(request.table);
    }
    return reply;
  }

  /** If this were sent once the connection was back, it would speak of a game that had moved on. */
  async #seen(request: Asking<"seen">): Promise<ServerMessage> {
    const isUnwanted = (): boolean => isOnDevice(request.table) || this.server.lost;
    return (await this.server.attempt(request, isUnwanted)) ?? { id: null, type: "noted" };
  }

  #noteUpdate(update: Message<"update">): void {
    const { shared, help, can_act, game } = update.view;
    noteUpdate(update);
    this.syncing.isWithOthers = shared && update.table === this.#followed?.table;
    if (shared && can_act && !help) {
      this.engine.withhold({ game: game.board.game, rules: game.rules, position: game.position });
    }
  }
}
