import type { Refusal, TableId } from "../generated/protocol";
import { link, type Message, RETRY_MS, willPass } from "./link";

export interface Follower {
  /** Each update fits the ones before it. */
  update(update: Message<"update">): void;
  reacted(reacted: Message<"reacted">): void;
  /** What was played here is now a game of its own, or has been replaced by another device's play. */
  moved(to: TableId): void;
  /** Why the computer is not moving. */
  trouble(refusal: Refusal): void;
  /** Why the table cannot be opened. If that will pass, it is being tried again. */
  refused(refusal: Refusal): void;
}

export interface Following {
  /** Tells the service that whoever has no seat here has chosen to watch. */
  watch(): void;
  stop(): void;
}

/** Follows a table through lost messages and connections. */
export function follow(
  { table, key }: { table: TableId; key?: string },
  follower: Follower,
): Following {
  let watch = false;
  let since: number | undefined;
  let state: "idle" | "opening" | "stopped" = "idle";

  async function open(): Promise<void> {
    // The link itself resends an `open` that is still unanswered.
    if (state !== "idle") return;
    state = "opening";
    const reply = await link.request({ type: "open", table, key, since, watch, recent: true });
    if (state !== "opening") return;
    state = "idle";
    if (reply.type !== "refused") return;
    follower.refused(reply.refusal);
    if (willPass(reply.refusal)) setTimeout(open, RETRY_MS);
  }

  function receive(update: Message<"update">): void {
    if (update.since > (since ?? 0)) return void open();
    // An older version is real only as the whole game, from a server restored from a backup.
    if (update.view.version < (since ?? 0) && update.since > 0) return;
    since = update.view.version;
    follower.update(update);
  }

  const stopListening = link.listen({
    heard(message) {
      if (message.type === "update" && message.table === table) receive(message);
      if (message.type === "reacted" && message.table === table) follower.reacted(message);
      if (message.type === "moved" && message.table === table) follower.moved(message.at);
      if (message.type === "refused" && message.id === null) {
        const isGone = message.refusal.code === "no-such-table";
        (isGone ? follower.refused : follower.trouble)(message.refusal);
      }
      if (message.type === "pong" && since !== undefined && message.version !== since) void open();
    },
    reconnected: open,
  });
  void open();
  return {
    watch() {
      watch = true;
      void open();
    },
    stop() {
      state = "stopped";
      stopListening();
      void link.request({ type: "close", table });
    },
  };
}
