/** How a game stands, which the lists of games tell as well as the table. */

import type { Seating } from "../../../board/seating";
import type {
  Colour,
  GameView,
  PachisiBoard,
  PachisiRules,
  Seat,
  Throw,
} from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import { isColour } from "../board/geometry";
import { HOME, THROWS } from "../generated";

export function boardOf({ board }: GameView): PachisiBoard {
  if (board.game !== "pachisi") throw new Error("a table never changes its game");
  return board;
}

export const nearColour = ({ near }: { near: Seat }): Colour => (isColour(near) ? near : "Y");

export const throwsOf = ({ cowries, alternative_scores }: PachisiRules): Throw[] =>
  THROWS[cowries][alternative_scores ? "alternative" : "usual"];

/** How many of each side's pieces are home. */
export function sideScores(view: GameView): number[] {
  return view.sides.map((side) => {
    const own = boardOf(view).colours.filter(({ colour }) => side.includes(colour));
    return own.flatMap((each) => each.pieces).filter((place) => place === HOME).length;
  });
}

export function scores(view: GameView, seating: Seating): { name: string; score: number }[] {
  return sideScores(view).map((score, at) => ({
    name: seating.sideName(view.sides[at] ?? []),
    score,
  }));
}

export const subtitle = (view: GameView): string =>
  t(`option-solo-${boardOf(view).rules.solo ?? "partners"}`);

export function progress(view: GameView): string {
  const tally = sideScores(view);
  return `${subtitle(view)} · ${t("progress-home", { tally: tally.join("–") })}`;
}

export function pending(view: GameView): string[] {
  const thrown = boardOf(view).throw;
  return thrown ? [t("spell-throw", { score: thrown.score })] : [];
}

/** The colours that must capture before they can turn for home. */
export const owingIn = ({ colours }: PachisiBoard): Colour[] =>
  colours.flatMap(({ colour, owes_capture }) => (owes_capture ? colour : []));
