/**
 * The gathering that this tab follows. It goes on being followed after its screen is left, so that
 * someone who wanders off between rounds is still taken to their table.
 */

import { tableLink } from "../browser/links";
import { recall, remember } from "../browser/storage";
import { goTo } from "../browser/visits.svelte";
import type {
  Decided,
  Detail,
  GatheringAction,
  GatheringCommand,
  GatheringId,
  GatheringView,
  Own,
  Refusal,
  ServerMessage,
  Summons,
  TableId,
  WallBoard,
} from "../generated/protocol";
import { type ActionReplyTypes, link, type Message, RETRY_MS, willPass } from "./link";
import { noteServerTime } from "./server-time.svelte";

/** What a screen wants of a gathering. */
export interface Wants {
  detail: Detail;
  /** Takes the player to a table that they have just been called to. */
  usher(table: TableId): void;
}

export const straightThere = (table: TableId): void => goTo(tableLink(table));

const ELSEWHERE: Wants = { detail: "summons", usher: straightThere };

export class Gathering {
  readonly id: GatheringId;
  /** The key in the link that led here. */
  key: string | undefined;
  /** What was last heard of it. */
  heard: { view: GatheringView; own: Own } | undefined = $state.raw();
  /** Where the player is wanted. It is unset until the service has said. */
  summons: Summons | null | undefined = $state.raw();
  /** How the player's last pairing ended. */
  decided: Decided | null = $state.raw(null);
  boards: WallBoard[] = $state.raw([]);
  /** Why it cannot be followed. */
  refusal: Refusal | undefined = $state.raw();

  #wants = ELSEWHERE;
  readonly stop: () => void;

  constructor(id: GatheringId) {
    this.id = id;
    this.stop = link.listen({
      heard: (message) => this.#hear(message),
      reconnected: () => this.#open(),
    });
  }

  /** Follows it as a screen wants, until the returned function is called. */
  use(wants: Wants): () => void {
    this.#wants = wants;
    void this.#open();
    return () => {
      if (this.#wants !== wants) return;
      [this.#wants, this.boards] = [ELSEWHERE, []];
      if (wants.detail !== "summons") void this.#open();
    };
  }

  async #open(): Promise<void> {
    if (followed !== this) return;
    const reply = await this.ask({ type: "open", detail: this.#wants.detail });
    const refusal = reply.type === "refused" ? reply.refusal : undefined;
    if (refusal && willPass(refusal)) setTimeout(() => this.#open(), RETRY_MS);
    else this.#shutOut(refusal);
  }

  #shutOut(refusal: Refusal | undefined): void {
    this.refusal = refusal;
    if (refusal) [this.heard, this.summons, this.boards] = [undefined, undefined, []];
  }

  #hear(message: ServerMessage): void {
    if (!("gathering" in message) || message.gathering !== this.id) return;
    if ("now" in message) noteServerTime(message.now);
    if (message.type === "gathering") [this.heard, this.refusal] = [message, undefined];
    if (message.type === "shut-out") this.#shutOut(message.refusal);
    if (message.type === "summons") {
      this.decided = message.decided;
      this.#summon(message.summons);
    }
    if (message.type === "boards") {
      const known = new Map([...this.boards, ...message.changed].map((it) => [it.table, it]));
      this.boards = message.tables.flatMap((table) => known.get(table) ?? []);
    }
  }

  /**
   * Nobody is taken to a table twice, or Back could not leave it. Nor are they taken to a friendly
   * game that was there before they came.
   */
  #summon(summons: Summons | null): void {
    const before = this.summons;
    this.summons = summons;
    if (!summons || summons.table === before?.table) return;
    const hasBeen = recall("summoned", "sessionStorage")[this.id] === summons.table;
    remember("summoned", { [this.id]: summons.table }, "sessionStorage");
    if (!hasBeen && (summons.leg || before !== undefined)) this.#wants.usher(summons.table);
  }

  ask<Action extends GatheringAction>(
    action: Action,
  ): Promise<Message<ActionReplyTypes[Action["type"]] | "refused">> {
    const reply = link.request({ type: "gathering", gathering: this.id, key: this.key, action });
    return reply as Promise<Message<ActionReplyTypes[Action["type"]] | "refused">>;
  }

  /** Resolves to the refusal, if there is one. */
  async order(command: GatheringCommand): Promise<Refusal | undefined> {
    const reply = await this.ask({ type: "command", command });
    return reply.type === "refused" ? reply.refusal : undefined;
  }
}

let followed: Gathering | undefined;

/** The gathering with this id, in place of any other. It opens when a screen uses it. */
export function gatheringAt(id: GatheringId, key?: string): Gathering {
  if (followed?.id !== id) {
    followed?.stop();
    followed = new Gathering(id);
  }
  followed.key = key ?? followed.key;
  return followed;
}
