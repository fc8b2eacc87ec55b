import type { Request, ServerMessage } from "../generated/protocol";

export type Message<Type> = Extract<ServerMessage, { type: Type }>;

interface ReplyTypes {
  create: "created";
  open: "update";
  close: "closed";
  command: "done";
  list: "tables";
  query: "view";
}

export type ReplyTo<Sent extends Request> = Message<ReplyTypes[Sent["type"]] | "refused">;

export interface Listener {
  update(update: Message<"update">): void;
  /** The host has forgotten what was open, and may have moved on. */
  reconnected(): void;
}

/** The page's one way to its host. */
export interface Link {
  /** Resolves when the host answers, however long the connection is down meanwhile. */
  request<Sent extends Request>(request: Sent): Promise<ReplyTo<Sent>>;
  /** Returns a function that stops listening. */
  listen(listener: Listener): () => void;
}
