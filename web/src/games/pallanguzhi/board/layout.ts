/** Where everything on the board is drawn, in the board's own units. */

import { type Point, scatter } from "../../../art/scatter";
import type { Cup, Move, Player, Seat } from "../../../generated/protocol";

export const PLAYERS = ["S", "N"] as const;
export const ROW = 7;
export const CUP_RADIUS = 47;

export const ownerOf = (cup: Cup): Player => (cup < ROW ? "S" : "N");
export const numberOf = (cup: Cup): number => (cup % ROW) + 1;
/** The cup that a move was played from. */
export const cupOf = ({ seat, action }: Move): Cup => ROW * storeOf(seat) + Number(action) - 1;
export const storeOf = (player: Seat): 0 | 1 => (player === "S" ? 0 : 1);

export interface Layout {
  name: string;
  /** 1 if the near row is sown from left to right, and -1 on a board that is drawn mirrored. */
  way: number;
  /** Whether it stands on end, with the near row on the right. Its other measures are from before that. */
  isTurned: boolean;
  /** Its size on the screen. */
  width: number;
  height: number;
  /** From one cup's centre to the next. */
  pitch: number;
  /** From the middle of the board to a row's centres. */
  rowOffset: number;
  /** The near player's store, from the middle of the board. The other is opposite. */
  store: Point & { rx: number; ry: number };
  /** The slab and its brass inlay, about the middle of the board. */
  outline: string;
  inlay: string;
}

/** This layout has the stores at the ends, as a real board does. */
export const WIDE: Layout = {
  name: "wide",
  way: 1,
  isTurned: false,
  width: 1100,
  height: 390,
  pitch: 104,
  rowOffset: 72,
  store: { x: 449, y: 0, rx: 68, ry: 112 },
  outline:
    "M-400-182H400C490-182 546-112 546 0S490 182 400 182H-400C-490 182-546 112-546 0S-490-182-400-182Z",
  inlay:
    "M-400-170H400C483-170 534-104 534 0S483 170 400 170H-400C-483 170-534 104-534 0S-483-170-400-170Z",
};

/** This layout has small stores above and below, so that the cups can span a narrow screen. */
export const TALL: Layout = {
  name: "tall",
  way: 1,
  isTurned: false,
  width: 732,
  height: 554,
  pitch: 102,
  rowOffset: 72,
  store: { x: 0, y: 213, rx: 61, ry: 35 },
  outline:
    "M-366-150Q-366-186-330-186H-170C-90-186-120-264-40-264H40C120-264 90-186 170-186H330Q366-186 366-150V150" +
    "Q366 186 330 186H170C90 186 120 264 40 264H-40C-120 264-90 186-170 186H-330Q-366 186-366 150Z",
  inlay:
    "M-354-140V-150Q-354-176-330-176H-165C-80-176-112-255-40-255H40C112-255 80-176 165-176H330Q354-176 354-150V-140" +
    "M354 140V150Q354 176 330 176H165C80 176 112 255 40 255H-40C-112 255-80 176-165 176H-330Q-354 176-354 150V140",
};

const ON_END: Layout = { ...TALL, name: "on-end", isTurned: true, width: 532, height: 758 };

/** The height that the two players' plates need, in CSS pixels. */
const PLATES = 76;

/** Below this scale, cups are under 44 px apart. */
const LEAST_SCALE = 0.435;

/**
 * The layout whose cups are the largest in a room of this size. A near tie goes to the one on end, so
 * that a phone shows the same board in a lesson as in a game.
 */
export function layoutFor(width: number, height: number): Layout {
  const scale = (each: Layout): number =>
    Math.min(width / each.width, (height - PLATES) / each.height);
  if (scale(ON_END) >= Math.max(LEAST_SCALE, 0.85 * scale(TALL))) return ON_END;
  return scale(WIDE) > scale(TALL) ? WIDE : TALL;
}

export const mirroredIf = (clockwise: boolean, layout: Layout): Layout =>
  clockwise ? { ...layout, way: -1 } : layout;

export const viewBox = ({ width, height }: Layout): string =>
  `${-width / 2} ${-height / 2} ${width} ${height}`;

/** 1 for the near player's half of the board, and -1 for the other, which is the same turned round. */
export const facing = (player: Seat, near: Seat): number => (player === near ? 1 : -1);

const onScreen = ({ isTurned }: Layout, { x, y }: Point): Point =>
  isTurned ? { x: y, y: -x } : { x, y };

/** `shift` is as the cup's owner sees it: to their right, and towards them. */
export function cupCentre(
  layout: Layout,
  cup: Cup,
  near: Seat,
  shift: Point = { x: 0, y: 0 },
): Point {
  const side = facing(ownerOf(cup), near);
  const along = layout.way * (numberOf(cup) - 4) * layout.pitch;
  return onScreen(layout, { x: side * (along + shift.x), y: side * (layout.rowOffset + shift.y) });
}

export function storeCentre(layout: Layout, player: Seat, near: Seat): Point {
  const [{ store, way }, side] = [layout, facing(player, near)];
  return onScreen(layout, { x: way * side * store.x, y: side * store.y });
}

/** A store's half-width and half-height on the screen. */
export const storeRadii = ({ store: { rx, ry }, isTurned }: Layout): { rx: number; ry: number } =>
  isTurned ? { rx: ry, ry: rx } : { rx, ry };

const GOLDEN_ANGLE = 137.508;
/** The second to sixth shells lie round the first, at these angles in degrees. */
const RING = [0, 144, 288, 72, 216];

/** Seven shells of the usual size are all that lie side by side in a cup. */
export const needsSmallShells = (full: number): boolean => full > 7;
const SMALL = 0.66;

/** Twelve small shells lie side by side, as three within a ring of nine. Any more lie on top. */
function smallInCup(cup: number, index: number): string {
  const [bearing, reach] =
    index < 3
      ? [120 * index, 11.5]
      : index < 12
        ? [160 * index, 32]
        : [GOLDEN_ANGLE * index, 8 + 22 * scatter(cup, index, 2)];
  const lie = index < 3 ? 90 : index < 12 ? 28 : 360 * scatter(cup, index, 3);
  return `rotate(${360 * scatter(cup) + bearing}) translate(${reach}) rotate(${lie}) scale(${SMALL})`;
}

/** Where a cup's shell number `index` lies. It depends on no other shell, so none moves as more land. */
export function inCup(cup: number, index: number, small: boolean): string {
  if (small) return smallInCup(cup, index);
  const wobble = (key: number): number => scatter(cup, index, key) - 0.5;
  const ring = RING[index - 1];
  const bearing = 360 * scatter(cup) + (ring ?? index * GOLDEN_ANGLE);
  if (index === 0) return `rotate(${bearing})`;
  if (ring !== undefined) {
    return `rotate(${bearing + 10 * wobble(1)}) translate(${27 + 2 * wobble(2)}) rotate(${80 + 40 * wobble(3)})`;
  }
  return `rotate(${bearing}) translate(${index % 3 === 0 ? 25 : 15 + 14 * wobble(2)}) rotate(${90 + 120 * wobble(3)})`;
}

/** The shells in each layer of a store's heap, from the bottom. They hold the most that a game has. */
const HEAP = [34, 28, 22, 14, 40, 30];

/** Where a store's shell number `index` lies: each layer spirals out from the middle. */
export function inStore(layout: Layout, index: number, small: boolean): string {
  const store = storeRadii(layout);
  let [layer, place] = [0, index];
  for (; place >= (HEAP[layer] ?? Number.POSITIVE_INFINITY); layer++) place -= HEAP[layer] ?? 0;
  const reach = Math.sqrt(place / (34 + 3 * layer));
  const bearing = ((place * GOLDEN_ANGLE + 77 * layer) * Math.PI) / 180;
  const x = (store.rx - 19) * reach * Math.cos(bearing);
  const y = (store.ry - 19) * reach * Math.sin(bearing);
  return `translate(${x} ${y}) rotate(${360 * scatter(index)}) scale(${small ? SMALL : 1})`;
}
