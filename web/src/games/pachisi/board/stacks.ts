/** Pieces that share a square, arranged so that each kind can be seen and touched. */

import type { Point } from "../../../art/scatter";
import type { Colour, Place } from "../../../generated/protocol";
import { HOME, WAITING } from "../generated";
import { ACROSS, acrossArm, centreOf, type Lie } from "./geometry";
import type { Piece } from "./scene";

/** One colour's pieces on one step. They are interchangeable, so they are moved as one. */
export interface Stack extends Point {
  colour: Colour;
  place: Place;
  pieces: Piece[];
  /** The piece that would leave first. The stack is where this is. */
  top: Piece;
  scale: number;
}

/** Whether pieces on this step stand apart, each on a spot of its own. */
export const standApart = (place: Place): boolean => place === WAITING || place === HOME;

export function stacksOf(pieces: Piece[], lie: Lie): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const top of pieces) {
    const { colour, place, slot } = top;
    stacks.set(colour + place, {
      colour,
      place,
      pieces: [...(stacks.get(colour + place)?.pieces ?? []), top],
      top,
      scale: place === HOME ? 0.56 : 1,
      ...centreOf(colour, place, lie, slot),
    });
  }
  const all = [...stacks.values()].sort(
    (a, b) => a.colour.localeCompare(b.colour) || a.place - b.place,
  );
  return all.map((stack) => {
    const sharing = all.filter(({ x, y }) => x === stack.x && y === stack.y);
    if (sharing.length === 1) return stack;
    const along = (sharing.indexOf(stack) - (sharing.length - 1) / 2) * ACROSS * 0.58;
    const { x, y } = acrossArm(stack);
    return { ...stack, x: stack.x + x * along, y: stack.y + y * along, scale: 0.72 };
  });
}

/** Where a piece of a stack is drawn. */
export const spotOf = (stack: Stack, { colour, place, slot }: Piece, lie: Lie): Point =>
  standApart(place) ? centreOf(colour, place, lie, slot) : stack;
