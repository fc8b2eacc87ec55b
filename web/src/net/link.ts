import type {
  GameView,
  GatheringAction,
  Refusal,
  Request,
  ServerMessage,
} from "../generated/protocol";

export type Message<Type> = Extract<ServerMessage, { type: Type }>;

export interface ActionReplyTypes {
  open: "gathering" | "noted";
  close: "closed";
  command: "done";
  challenge: "created";
  watch: "found";
  round: "round";
  sheet: "sheet";
  records: "records";
}

interface ReplyTypes {
  create: "created";
  find: "found" | "gathered";
  open: "update";
  close: "closed";
  command: "done";
  "offer-seat": "found" | "noted";
  react: "done";
  remove: "removed";
  "carry-on": "created";
  sync: "listing" | "uploaded" | "log" | "removed" | "notebook";
  list: "tables";
  overview: "overview";
  seen: "noted";
  mute: "noted";
  records: "records";
  player: "player";
  gather: "gathered";
  gathering: ActionReplyTypes[GatheringAction["type"]];
  about: "about";
  ping: "pong";
  query: "view";
  finished: "finished";
  record: "game";
  read: "game";
  preview: "previews";
  hint: "hint";
  analyse: "values";
  review: "reviewed";
  puzzle: "puzzle";
  practice: "practice";
  cancel: "closed";
}

export type ReplyTo<Sent extends Request> = Message<ReplyTypes[Sent["type"]] | "refused">;

export interface Listener {
  /** This is called with every message, replies too, at once and in order. */
  heard?(message: ServerMessage): void;
  /** The service has forgotten what was open, and may have moved on. */
  reconnected(): void;
}

/** The options of a request that takes a while. */
export interface Searching {
  /** Cancels the request, which then never resolves. */
  signal?: AbortSignal;
  part?(part: Message<"judged">): void;
}

/** The page's one way to its service. */
export interface Link {
  /** Resolves when the service answers, however long the connection is down meanwhile. */
  request<Sent extends Request>(request: Sent, options?: Searching): Promise<ReplyTo<Sent>>;
  /** Returns a function that stops listening. */
  listen(listener: Listener): () => void;
}

/** Asks the service what some actions do in a position, under the rules of `game`. */
export async function query(
  { board, rules }: GameView,
  position: string,
  actions: string[] = [],
): Promise<Message<"view"> | undefined> {
  const reply = await link.request({ type: "query", game: board.game, rules, position, actions });
  return reply.type === "view" ? reply : undefined;
}

/** The page has one link, which it makes as it starts. */
export let link: Link;

export function useLink(made: Link): void {
  link = made;
}

/** How long a screen waits for a silent server, before it makes do with what the device has. */
export const PATIENCE_MS = 2500;

/** How long to wait before asking again after a refusal that will pass. */
export const RETRY_MS = 2000;

export const willPass = ({ code }: Refusal): boolean =>
  code === "unavailable" || code === "too-fast" || code === "busy";
