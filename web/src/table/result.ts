import type { GameResult, Setup, TableView } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";
import type { Seating } from "./seating";

export function resultTitle({ winners }: GameResult, seating: Seating): string {
  if (winners.length === 0) return t("result-draw");
  if (seating.ownSide?.some((seat) => winners.includes(seat))) return t("result-you-win");
  return t("result-wins", { name: seating.sideName(winners), count: winners.length });
}

/** A new game with a table's rules and seats. */
export function sameAgain({ game, seats, near }: TableView): Setup {
  const players = Object.entries(seats).map(([seat, occupant]) => [
    seat,
    occupant.kind === "computer" && !occupant.standing_in
      ? { kind: "computer", bot: occupant.bot }
      : { kind: "person" },
  ]);
  return { game: game.board.game, rules: game.rules, seats: Object.fromEntries(players), near };
}
