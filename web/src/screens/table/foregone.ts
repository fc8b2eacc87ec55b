/** A game that goes on although nothing more hangs on those here, and the way to finish it at once. */

import type { Seat } from "../../generated/protocol";
import { type Phrase, t } from "../../i18n/i18n.svelte";
import type { Table } from "./table.svelte";

export interface Foregone {
  words: Phrase;
  /** This is unset where finishing would cut short another person's game. */
  finish?: () => void;
}

/** `winner` is whoever is sure to win the position that the board has reached. */
export function foregone(table: Table, winner: Seat | null): Foregone | undefined {
  const { seating, module, view } = table;
  const { seats } = view.game;
  if (!table.mover) return undefined;
  if (seating.here.length > 0 && seating.here.every((seat) => module.hasRetired?.(table, seat))) {
    // The computers may take some seconds over the rest of the game.
    if (table.isSkippingAhead) return { words: () => t("finishing") };
    const isLeftToComputers = seats.every(
      (seat) => seating.isHere(seat) || seating.isComputer(seat),
    );
    return {
      words: () => t("nothing-left"),
      finish: isLeftToComputers ? () => table.skipAhead() : undefined,
    };
  }
  const loser = seats.find((seat) => seat !== winner);
  // In a contest the shells that are still to be won may count, and a resignation costs them all.
  if (!winner || !loser || view.refereed) return undefined;
  const mayFinish = seating.isHere(loser) || (seating.isHere(winner) && seating.isComputer(loser));
  // The last moves may have been made already, and be waiting to be shown.
  const finish = () =>
    view.result ? table.catchUp() : table.send({ type: "resign", seat: loser });
  return {
    words: () =>
      seating.isYou(winner) ? t("sure-win-yours") : t("sure-win", { name: seating.name(winner) }),
    finish: mayFinish ? finish : undefined,
  };
}
