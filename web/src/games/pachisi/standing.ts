/** How a game stands, which the lists of games tell as well as the table. */

import type { Seating } from "../../board/seating";
import type {
  Colour,
  GameView,
  PachisiBoard,
  PachisiRules,
  Seat,
  Throw,
} from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import { HOME, THROWS } from "./generated";
import { isColour } from "./geometry";

export function boardOf({ board }: GameView): PachisiBoard {
  if (board.game !== "pachisi") throw new Error("a table never changes its game");
  return board;
}

export const nearColour = ({ near }: { near: Seat }): Colour => (isColour(near) ? near : "Y");

export const throwsOf = ({ cowries, alternative_scores }: PachisiRules): Throw[] =>
  THROWS[cowries][alternative_scores ? "alternative" : "usual"];

export function scores(view: GameView, seating: Seating): { name: string; score: number }[] {
  return view.sides.map((side) => {
    const pieces = boardOf(view)
      .colours.filter(({ colour }) => side.includes(colour))
      .flatMap((each) => each.pieces);
    return { name: seating.sideName(side), score: pieces.filter((place) => place === HOME).length };
  });
}

export const subtitle = (view: GameView): string =>
  t(`option-solo-${boardOf(view).rules.solo ?? "partners"}`);

export function progress(view: GameView, seating: Seating): string {
  const tally = scores(view, seating).map(({ score }) => score);
  return `${subtitle(view)} · ${t("progress-home", { tally: tally.join("–") })}`;
}
