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

/** These layouts have the stores above and below, so that the cups can span a narrow screen. */
function upright(end: number, store: Layout["store"]): Layout {
  const inlay = end - 12;
  return {
    name: "tall",
    way: 1,
    width: 732,
    height: 2 * end + 26,
    pitch: 102,
    rowOffset: 72,
    store,
    outline:
      `M-366-150Q-366-186-330-186C-225-186-262-${end}-110-${end}H110C262-${end} 225-186 330-186Q366-186 366-150V150` +
      `Q366 186 330 186C225 186 262 ${end} 110 ${end}H-110C-262 ${end}-225 186-330 186Q-366 186-366 150Z`,
    inlay:
      `M-354-140V-150Q-354-174-330-174C-214-174-254-${inlay}-110-${inlay}H110C254-${inlay} 214-174 330-174Q354-174 354-150V-140` +
      `M354 140V150Q354 174 330 174C214 174 254 ${inlay} 110 ${inlay}H-110C-254 ${inlay}-214 174-330 174Q-354 174-354 150V140`,
  };
}

export const TALL = upright(332, { x: 0, y: 245, rx: 148, ry: 58 });
export const TALLER = upright(440, { x: 0, y: 300, rx: 156, ry: 102 });

export const mirroredIf = (clockwise: boolean, layout: Layout): Layout =>
  clockwise ? { ...layout, way: -1 } : layout;

export const viewBox = ({ width, height }: Layout): string =>
  `${-width / 2} ${-height / 2} ${width} ${height}`;

/** 1 for the near player's half of the board, and -1 for the other, which is the same turned round. */
export const facing = (player: Seat, near: Seat): number => (player === near ? 1 : -1);

export function cupCentre(layout: Layout, cup: Cup, near: Seat): Point {
  const side = facing(ownerOf(cup), near);
  return { x: layout.way * side * (numberOf(cup) - 4) * layout.pitch, y: side * layout.rowOffset };
}

export function storeCentre({ store, way }: Layout, player: Seat, near: Seat): Point {
  return { x: way * facing(player, near) * store.x, y: facing(player, near) * store.y };
}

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
export function inStore({ store }: Layout, index: number, small: boolean): string {
  let [layer, place] = [0, index];
  for (; place >= (HEAP[layer] ?? Number.POSITIVE_INFINITY); layer++) place -= HEAP[layer] ?? 0;
  const reach = Math.sqrt(place / (34 + 3 * layer));
  const bearing = ((place * GOLDEN_ANGLE + 77 * layer) * Math.PI) / 180;
  const x = (store.rx - 19) * reach * Math.cos(bearing);
  const y = (store.ry - 19) * reach * Math.sin(bearing);
  return `translate(${x} ${y}) rotate(${360 * scatter(index)}) scale(${small ? SMALL : 1})`;
}
