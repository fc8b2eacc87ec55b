import type { Seating } from "../board/seating";
import type { GameResult, Seat, TableView } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";

/** A game where it stopped, whether a table, a list or a record tells of it. */
export type Ending = Pick<TableView, "game" | "result" | "assisted" | "refereed">;

export function resultTitle(result: GameResult, seating: Seating): string {
  const { winners } = result;
  const among = (seats: Seat[] = []): boolean => winners.some((seat) => seats.includes(seat));
  // A record names the seat for the person who left it.
  const isComputers = winners.length === 1 && among(result.replaced);
  const name = isComputers ? t("name-computer") : seating.sideName(winners);
  const args = { name, count: winners.length };
  if (result.called_off) return t("result-called-off");
  if (winners.length === 0) return t("result-draw");
  if (among(result.handed_over))
    return t("result-computer-wins", { name: seating.unnamed(winners[0] ?? "") });
  const title = among(seating.ownSide) ? "result-you-win" : "result-wins";
  return t(among(result.stood_in) ? `${title}-stood-in` : title, args);
}

/** How a game went for those at this device. Where they were on both sides or none, any win is cheered. */
export function fortuneOf(result: GameResult, { ownSide }: Seating): "won" | "lost" | "neither" {
  if (result.called_off || result.winners.length === 0) return "neither";
  const isOwn = (seat: Seat): boolean => ownSide?.includes(seat) ?? true;
  return result.winners.some((seat) => isOwn(seat) && !result.handed_over.includes(seat))
    ? "won"
    : "lost";
}

function resignation(seat: Seat, seating: Seating): string {
  const side = seating.sideOf(seat);
  const name = seating.personally(seat);
  if (side.length === 1) return t("result-resigned", { name });
  return name === seating.name(seat)
    ? t("result-resigned", { name: seating.sideName(side) })
    : t("result-resigned-for", { name, side: seating.sideName(side) });
}

/** What else must be said for the title to be the whole truth. */
function resultNotes(result: GameResult, { game, refereed }: Ending, seating: Seating): string[] {
  const name = (seat: Seat) => ({ name: seating.personally(seat) });
  if (result.called_off) return [t("result-nobody-to-play")];
  const { resigned } = result;
  const wasSettled = result.winners.some((seat) => seat === game.sure_winner);
  if (result.stopped)
    return [t("result-stopped"), ...(seating.byColour ? [t("result-by-steps")] : [])];
  if (resigned && result.forfeit === "time" && seating.isYou(resigned))
    return [t("result-own-forfeit")];
  if (resigned && result.forfeit) return [t(`result-forfeit-${result.forfeit}`, name(resigned))];
  return [
    ...(resigned && wasSettled ? [t("result-finished-early")] : []),
    // A contest has no Finish, and there a resignation costs whatever was still to be won.
    ...(resigned && (!wasSettled || refereed) ? [resignation(resigned, seating)] : []),
    ...result.handed_over.map((seat) => t("result-handed-over", name(seat))),
    ...result.stood_in.map((seat) =>
      t(seating.isYou(seat) ? "result-stood-in-for-you" : "result-stood-in", name(seat)),
    ),
    ...(result.replaced.length > 0 ? [t("result-replaced")] : []),
    ...(result.taken_over.length > 0 ? [t("result-taken-over")] : []),
  ];
}

/** The notes on a result, with one more if undo was used. */
export function notesOn(ending: Ending, seating: Seating): string[] {
  if (!ending.result) return [];
  return [
    ...resultNotes(ending.result, ending, seating),
    ...(ending.assisted ? [t("result-assisted")] : []),
  ];
}

/** Each side's wins in this run of games, this one included once it is over. */
export function runningScore({ series, game }: TableView, seating: Seating): string {
  const wins = (side: Seat[]): number => Math.max(...side.map((seat) => series.wins[seat] ?? 0));
  const scores = game.sides.map((side) =>
    t("score-of", { name: seating.sideName(side), score: wins(side) }),
  );
  return t("running-score", { games: series.games, scores: scores.join(" · ") });
}
