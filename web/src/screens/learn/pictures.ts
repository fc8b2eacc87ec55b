/** The guide's pictures: the lessons' examples, fitted to the rules in force. */

import { HOME, WAITING } from "../../generated/pachisi";
import type { Board, PachisiRules, Seat } from "../../generated/protocol";
import { type Example, LESSONS } from "./lessons";

/** The lessons' boards began with this many shells in each cup. */
const LESSON_SHELLS = 6;
const ROW = 7;

/** The cups stay as they are, and each store makes up the difference. */
function withShells(position: string, shells: number): string {
  const [cups, stores = "", ...rest] = position.split(" ");
  const fitted = stores.split(",").map((store) => Number(store) + ROW * (shells - LESSON_SHELLS));
  return [cups, fitted.join(), ...rest].join(" ");
}

/** Pieces that the lesson lacks keep out of the way: at home if one is there, or else waiting. */
function withPieces(example: Example, { solo, pieces }: PachisiRules, seats: Seat[]): string {
  const position = (solo && example.solo) || example.position;
  return position.replace(/(\w):([\d,]+)(\*?) /g, (_all, colour: Seat, list: string, free) => {
    if (!seats.includes(colour)) return "";
    const places = list.split(",").map(Number);
    const spare = places.includes(HOME) ? HOME : WAITING;
    return `${colour}:${Array.from({ length: pieces }, (_, at) => places[at] ?? spare)}${free} `;
  });
}

export function pictureOf(id: string, board: Board, seats: Seat[]): Example | undefined {
  const { steps } = LESSONS[board.game === "pachisi" ? board.game : board.rules.preset];
  const example = steps.find((step) => step.id === id);
  if (!example) return undefined;
  const position =
    board.game === "pachisi"
      ? withPieces(example, board.rules, seats)
      : withShells(example.position, board.rules.shells);
  return { ...example, position };
}
