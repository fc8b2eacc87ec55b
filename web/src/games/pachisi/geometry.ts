/** Where everything on the cloth is drawn, in its own units, about the middle of the Charkoni. */

import { type Point, upTo } from "../../art/scatter";
import type { Colour, Place, Seat } from "../../generated/protocol";
import { HOME, OWN_TIP, ROUTES, WAITING } from "./generated";

export const COLOURS: Colour[] = ["Y", "R", "B", "G"];
export const isColour = (seat: Seat): seat is Colour => seat in ROUTES;

/** Squares are wider across an arm than along it, which makes room for stacks and a large Charkoni. */
export const ACROSS = 72;
export const ALONG = 49;
export const CHARKONI = 1.5 * ACROSS;
export const REACH = CHARKONI + 8 * ALONG;
export const SIZE = 2 * REACH + 40;
export const VIEW_BOX = `${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`;

const MIDDLE = 9;

/** Quarter turns counter-clockwise from the bottom to a colour's arm, when `near` is at the bottom. */
export const armOf = (colour: Colour, near: Colour): number =>
  (COLOURS.indexOf(colour) - COLOURS.indexOf(near) + 4) % 4;

export function turn({ x, y }: Point, quarters: number): Point {
  return quarters === 0 ? { x, y } : turn({ x: y, y: -x }, quarters - 1);
}

function measure(line: number): number {
  const out = Math.abs(line - MIDDLE);
  return Math.sign(line - MIDDLE) * (out <= 1 ? out * ACROSS : CHARKONI + (out - 1.5) * ALONG);
}

/** The middle of the square that a colour calls `place`, or of its spot in the Charkoni. */
export function centreOf(colour: Colour, place: Place, near: Colour): Point {
  if (place === WAITING) return turn({ x: 0, y: CHARKONI - 25 }, armOf(colour, near));
  if (place === HOME) return turn({ x: 0, y: 30 }, armOf(colour, near));
  const [column, row] = ROUTES[colour][place] ?? [MIDDLE, MIDDLE];
  return turn({ x: measure(column), y: measure(row) }, armOf("Y", near));
}

/** The places that a piece hops to, in order. If it goes round again, `to` is less than `from`. */
export function hopsBetween(from: Place, to: Place): Place[] {
  const [out, back] = OWN_TIP;
  if (to < from) return [...hopsBetween(from, back), ...hopsBetween(out, to)];
  return upTo(to - from).map((hop) => from + hop + 1);
}

/** The way across the arm that a point lies on, as a unit step. */
export const acrossArm = ({ x, y }: Point): Point =>
  Math.abs(y) > Math.abs(x) ? { x: 1, y: 0 } : { x: 0, y: 1 };
