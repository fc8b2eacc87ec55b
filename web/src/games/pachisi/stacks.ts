/** Pieces that share a square, arranged so that each kind can be seen and touched. */

import type { Point } from "../../art/scatter";
import type { Colour, Place } from "../../generated/protocol";
import { HOME, WAITING } from "./generated";
import { ACROSS, acrossArm, centreOf } from "./geometry";
import type { Piece } from "./presenter";

/** One colour's pieces on one step. They are interchangeable, so they stand as one, with a count. */
export interface Stack extends Point {
  colour: Colour;
  place: Place;
  pieces: Piece[];
  scale: number;
}

export function stacksOf(pieces: Piece[], near: Colour): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const piece of pieces) {
    const { colour, place } = piece;
    const key = colour + place;
    const scale = place === HOME ? 0.68 : place === WAITING ? 0.78 : 1;
    const stack = stacks.get(key) ?? {
      colour,
      place,
      pieces: [],
      scale,
      ...centreOf(colour, place, near),
    };
    stack.pieces.push(piece);
    stacks.set(key, stack);
  }
  const all = [...stacks.values()].sort(
    (a, b) => a.colour.localeCompare(b.colour) || a.place - b.place,
  );
  return all.map((stack) => {
    const sharing = all.filter(({ x, y }) => x === stack.x && y === stack.y);
    if (sharing.length === 1) return stack;
    const along = (sharing.indexOf(stack) - (sharing.length - 1) / 2) * ACROSS * 0.58;
    return { ...shifted(stack, along), scale: 0.8 };
  });
}

function shifted(stack: Stack, along: number): Stack {
  const { x, y } = acrossArm(stack);
  return { ...stack, x: stack.x + x * along, y: stack.y + y * along };
}

/** Where a piece is drawn. Those waiting in the Charkoni have room to stand in a row. */
export function spotOf(stack: Stack, piece: Piece): Point {
  if (stack.place !== WAITING) return stack;
  return shifted(stack, (stack.pieces.indexOf(piece) - (stack.pieces.length - 1) / 2) * 31);
}
