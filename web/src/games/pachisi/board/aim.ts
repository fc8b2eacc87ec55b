/** What a finger on the cloth means. Squares are smaller than a finger, so it goes by what is nearest. */

import type { Point } from "../../../art/scatter";
import type { OpenMove } from "../controls/open-moves";
import { centreOf, type Lie } from "./geometry";
import { type Stack, spotOf } from "./stacks";

/** How far from a piece or a ghost a touch still counts, in the cloth's units. */
const TOUCH = 70;
/** A finger hides what it drags, so a drop may be further off. */
const DROP = 120;
/** A piece that cannot move is taken to be this much further away. */
const UNLIKELY = 22;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const moveOf = (stack: Stack, open: OpenMove[]): OpenMove | undefined =>
  open.find(({ colour, from }) => colour === stack.colour && from === stack.place);

const landing = ({ colour, to, slot }: OpenMove, lie: Lie): Point =>
  centreOf(colour, to, lie, slot);

/** What is nearest to a touch. That is two things where one move starts and another ends. */
export function touched(
  at: Point,
  stacks: Stack[],
  open: OpenMove[],
  lie: Lie,
): (Stack | OpenMove)[] {
  const targets = [
    ...open.map((move) => ({ target: move, away: distance(at, landing(move, lie)) })),
    ...stacks.map((stack) => ({
      target: stack,
      away:
        Math.min(...stack.pieces.map((piece) => distance(at, spotOf(stack, piece, lie)))) +
        (moveOf(stack, open) ? 0 : UNLIKELY),
    })),
  ];
  const least = Math.min(TOUCH, ...targets.map(({ away }) => away));
  return targets.filter(({ away }) => away === least).map(({ target }) => target);
}

/** Whether a piece that was picked up at `start` has been carried to where it would land. */
export function isDelivered(move: OpenMove, start: Point, at: Point, lie: Lie): boolean {
  return distance(at, landing(move, lie)) < Math.min(DROP, distance(at, start));
}
