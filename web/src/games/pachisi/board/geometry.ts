/** Where everything on the cloth is drawn, in its own units, about the middle of the Charkoni. */

import { type Point, upTo } from "../../../art/scatter";
import type { Colour, Place, Seat } from "../../../generated/protocol";
import { HOME, OWN_TIP, ROUTES, WAITING } from "../generated";

export const COLOURS: Colour[] = ["Y", "R", "B", "G"];
export const isColour = (seat: Seat): seat is Colour => seat in ROUTES;

/** Squares are wider across an arm than along it, which makes room for stacks and a large Charkoni. */
export const ACROSS = 72;
export const ALONG = 49;
export const CHARKONI = 1.5 * ACROSS;
const MARGIN = 20;
const ARM_SQUARES = 8;
const MIDDLE = 9;

/** How the cloth lies on the screen. */
export interface Lie {
  /** The colour whose arm is at the bottom. */
  near: Colour;
  /** The depth of a square in the near and far arms, which grow where there is height to spare. */
  depth: number;
}

export const SQUARE: Lie = { near: "Y", depth: ALONG };

/** From the middle of the cloth to the tip of an arm whose squares are this deep. */
export const reach = (depth: number): number => CHARKONI + ARM_SQUARES * depth;

export const WIDTH = 2 * (reach(ALONG) + MARGIN);
export const heightOf = ({ depth }: Lie): number => 2 * (reach(depth) + MARGIN);
export const viewBox = (lie: Lie): string =>
  `${-WIDTH / 2} ${-heightOf(lie) / 2} ${WIDTH} ${heightOf(lie)}`;

/** The deepest squares that fit a room of this shape, up to those that are truly square. */
export function depthFor(width: number, height: number): number {
  const spare = (WIDTH * (height - width)) / width / (2 * ARM_SQUARES);
  return ALONG + Math.floor(Math.min(Math.max(spare || 0, 0), ACROSS - ALONG));
}

/** Quarter turns counter-clockwise from the bottom to a colour's arm, when `near` is at the bottom. */
export const armOf = (colour: Colour, near: Colour): number =>
  (COLOURS.indexOf(colour) - COLOURS.indexOf(near) + 4) % 4;

export function turn({ x, y }: Point, quarters: number): Point {
  return quarters === 0 ? { x, y } : turn({ x: y, y: -x }, quarters - 1);
}

function measure(squares: number, depth: number): number {
  const out = Math.abs(squares);
  return Math.sign(squares) * (out <= 1 ? out * ACROSS : CHARKONI + (out - 1.5) * depth);
}

/** Which corner is a colour's, as a unit step each way. It is on the right of that colour's arm. */
export const cornerOf = (colour: Colour, { near }: Lie): Point =>
  turn({ x: 1, y: 1 }, armOf(colour, near));

/** A yard is the row in a colour's corner where its pieces wait. */
export const YARD = { x: 326, y: 184, pitch: 84 };

/** Where each of a colour's pieces stands once it is home, in its quarter of the Charkoni. */
const HOME_SPOTS = [
  { x: 0, y: 82 },
  { x: -42, y: 82 },
  { x: 42, y: 82 },
  { x: 0, y: 42 },
];

/** Which of a colour's pieces one is. Each has a spot of its own for waiting, and one at home. */
export interface Slot {
  index: number;
  of: number;
}

/** The middle of the square that a colour calls `place`, or of a spot in its yard or its home. */
export function centreOf(colour: Colour, place: Place, lie: Lie, slot?: Slot): Point {
  if (place === WAITING) {
    const corner = cornerOf(colour, lie);
    const along = slot ? ((slot.of - 1) / 2 - slot.index) * YARD.pitch : -1.5 * YARD.pitch;
    return { x: corner.x * (YARD.x + along), y: corner.y * YARD.y };
  }
  if (place === HOME) {
    return turn(
      HOME_SPOTS[slot ? slot.of - 1 - slot.index : -1] ?? { x: 0, y: 70 },
      armOf(colour, lie.near),
    );
  }
  const [column, row] = ROUTES[colour][place] ?? [MIDDLE, MIDDLE];
  const { x, y } = turn({ x: column - MIDDLE, y: row - MIDDLE }, armOf("Y", lie.near));
  return { x: measure(x, ALONG), y: measure(y, lie.depth) };
}

/** A move of one piece. */
export interface Path {
  colour: Colour;
  from: Place;
  to: Place;
}

export const pointsOf = ({ colour, from, to }: Path, lie: Lie, slot?: Slot): Point[] =>
  [from, ...hopsBetween(from, to)].map((place) => centreOf(colour, place, lie, slot));

/** A transform that puts something at a point, facing the next. */
export const heading = ({ x, y }: Point, next: Point): string =>
  `translate(${x} ${y}) rotate(${(Math.atan2(next.y - y, next.x - x) * 180) / Math.PI})`;

/** Points as a polyline's attribute. */
export const polyline = (points: Point[]): string =>
  points.map(({ x, y }) => `${x},${y}`).join(" ");

/** The places that a piece hops to, in order. If it goes round again, `to` is less than `from`. */
export function hopsBetween(from: Place, to: Place): Place[] {
  const [out, back] = OWN_TIP;
  if (to < from) return [...hopsBetween(from, back), ...hopsBetween(out, to)];
  return upTo(to - from).map((hop) => from + hop + 1);
}

/** The way across the arm that a point lies on, as a unit step. */
export const acrossArm = ({ x }: Point): Point =>
  Math.abs(x) < CHARKONI ? { x: 1, y: 0 } : { x: 0, y: 1 };

/** The outline of the cross, grown by a margin. */
export function cross({ depth }: Lie, margin: number): string {
  const [a, x, y] = [CHARKONI + margin, reach(ALONG) + margin, reach(depth) + margin];
  return `M${-a} ${-y}H${a}V${-a}H${x}V${a}H${a}V${y}H${-a}V${a}H${-x}V${-a}H${-a}Z`;
}
