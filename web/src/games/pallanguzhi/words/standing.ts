/** How a game stands, which the lists of games tell as well as the table. */

import type { Seating } from "../../../board/seating";
import type { GameView, Move, PallanguzhiBoard } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import { PLAYERS, storeOf } from "../board/layout";

export function boardOf({ board }: GameView): PallanguzhiBoard {
  if (board.game !== "pallanguzhi") throw new Error("a table never changes its game");
  return board;
}

export function scores(
  stores: [number, number],
  seating: Seating,
): { name: string; score: number }[] {
  return PLAYERS.map((player) => ({ name: seating.name(player), score: stores[storeOf(player)] }));
}

export function isClockwise(view: GameView): boolean {
  const { rules } = boardOf(view);
  return rules.preset === "traditional" && rules.clockwise;
}

export function subtitle(view: GameView, round: number): string {
  const { rules } = boardOf(view);
  return rules.preset === "standard" ? "" : t("round-of", { round, rounds: rules.rounds });
}

export function sideScores(view: GameView, isOver: boolean): [number, number] {
  return boardOf(view)[isOver ? "holdings" : "stores"];
}

export function progress(view: GameView, seating: Seating, isOver: boolean): string {
  const { round } = boardOf(view);
  const tally = scores(sideScores(view, isOver), seating).map((score) => t("score-of", score));
  const words = [subtitle(view, round), ...tally].filter(Boolean).join(" · ");
  // A game that was cut short scores more than its stores show.
  return isOver && view.turn ? `${words} ${t("unit-shells-held")}` : words;
}

/** How many shells a move takes for whoever makes it. */
export const harvestOf = (move: Move): number =>
  (move.game === "pallanguzhi" ? move.steps : [])
    .map((step) => (step.type === "captured" && step.by === move.seat ? step.shells : 0))
    .reduce((sum, shells) => sum + shells, 0);
