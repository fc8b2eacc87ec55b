/** Which rounds' score cards this browser has shown, so that a reload skips none. */

import { onMount } from "svelte";
import type { Seating } from "../../../board/seating";
import { recall, remember } from "../../../browser/storage";
import type { Move, TableId } from "../../../generated/protocol";
import type { LiveTable } from "../../module";
import { type Scene, stepsOf } from "./presenter";

const MOST_KEPT = 50;

function seenCards(): unknown[] {
  const { seen } = recall("cards");
  return Array.isArray(seen) ? seen : [];
}

const cardOf = (table: TableId, last: Move | undefined): string => `${table} ${last?.before}`;

/** `last` is the move that ended the round. */
function noteCardSeen(table: TableId, last: Move): void {
  remember("cards", { seen: [...seenCards().slice(1 - MOST_KEPT), cardOf(table, last)] });
}

/** The place in the log of a move that ended a round unseen, unless someone here has played since. */
function missedCard(table: TableId, log: Move[], seating: Seating): number | undefined {
  const place = log.findLastIndex((move) =>
    stepsOf(move).some((step) => step.type === "round-started"),
  );
  const playedOn = log.slice(place + 1).some((move) => seating.isHere(move.seat));
  return place < 0 || playedOn || seenCards().includes(cardOf(table, log[place]))
    ? undefined
    : place;
}

export function showEveryCard(table: LiveTable<Scene>): void {
  onMount(() => {
    const { id, log, seating, view } = table;
    const missed =
      view.result || seating.here.length === 0 ? undefined : missedCard(id, log, seating);
    // Moves that were missed are being shown already, with their cards.
    if (missed !== undefined && table.settled) void table.replay(missed, log.length, true);
  });
  $effect(() => {
    const last = table.playback.holding ? table.showing : undefined;
    return last && (() => noteCardSeen(table.id, last));
  });
}
