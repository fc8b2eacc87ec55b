import type { GameResult, Seat, TableView } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";
import type { Seating } from "./seating";

export function resultTitle({ winners }: GameResult, seating: Seating): string {
  if (winners.length === 0) return t("result-draw");
  if (seating.ownSide?.some((seat) => winners.includes(seat))) return t("result-you-win");
  return t("result-wins", { name: seating.sideName(winners), count: winners.length });
}

/** Each side's wins in this run of games, this one included once it is over. */
export function runningScore({ series, game }: TableView, seating: Seating): string {
  const wins = (side: Seat[]): number => Math.max(...side.map((seat) => series.wins[seat] ?? 0));
  const scores = game.sides.map((side) =>
    t("score-of", { name: seating.sideName(side), score: wins(side) }),
  );
  return t("running-score", { games: series.games, scores: scores.join(" · ") });
}
