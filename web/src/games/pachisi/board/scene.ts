/** What the cloth shows, and the traces that play leaves on it. */

import { upTo } from "../../../art/scatter";
import type { Mood } from "../../../board/presenter";
import type {
  Colour,
  Motive,
  Move,
  PachisiBoard,
  PachisiStep,
  Place,
  Throw,
} from "../../../generated/protocol";
import { WAITING } from "../generated";
import type { Path, Slot } from "./geometry";

export interface Piece {
  id: string;
  colour: Colour;
  slot: Slot;
  place: Place;
}

/** A throw as it lies in its colour's corner. `serial` tells one throw from the next. */
export interface Fall extends Throw {
  serial: number;
  /** Whether nothing was moved with it. */
  unused?: boolean;
}

/** A capture, at the victim's own `place`. */
export interface Hit {
  colour: Colour;
  place: Place;
}

/** What one colour did in one turn. */
export interface Turn {
  colour: Colour;
  falls: Fall[];
  paths: Path[];
  hits: Hit[];
  /** Whether it was only a throw for the start. */
  isThrowOff: boolean;
  /** Why its latest throw was declined. */
  motive?: Motive;
}

export interface Scene {
  pieces: Piece[];
  /** Each colour's latest turn, in order, so that all since one's own can be seen. */
  turns: Turn[];
  /** The colours whose side has yet to make the capture that opens the way home. */
  owing: Colour[];
  /** How many throws there have been. */
  thrown: number;
  /** The colour whose cowries are in the air. */
  tumbling?: Colour;
  /** The piece that has just set off for its place, and where from. */
  travel?: { id: string; from: Place };
  /** The capture that is happening now. */
  hit?: Hit;
}

export const stepsOf = (move: Move | undefined): PachisiStep[] =>
  move?.game === "pachisi" ? move.steps : [];

export const pieceOf = (colour: Colour, slot: Slot, place: Place): Piece => ({
  id: colour + slot.index,
  colour,
  slot,
  place,
});

/** The board's pieces, each keeping its id if it has not moved. */
export function piecesOf(board: PachisiBoard, previous: Piece[]): Piece[] {
  return board.colours.flatMap(({ colour, pieces: places }) => {
    const unclaimed = [...places];
    const stayed = upTo(places.length).map((index) => {
      const place = previous.find(({ id }) => id === colour + index)?.place ?? -1;
      return unclaimed.includes(place)
        ? unclaimed.splice(unclaimed.indexOf(place), 1)[0]
        : undefined;
    });
    return stayed.map((place, index) =>
      pieceOf(colour, { index, of: places.length }, place ?? unclaimed.shift() ?? WAITING),
    );
  });
}

/** Adds a throw. A colour that begins a turn clears its last, and any that came before that. */
export function withFall(scene: Scene, colour: Colour, thrown: Throw, isThrowOff = false): Scene {
  const [fall, last] = [{ ...thrown, serial: scene.thrown }, scene.turns.at(-1)];
  const later = scene.turns.slice(scene.turns.findIndex((turn) => turn.colour === colour) + 1);
  const turns =
    last?.colour === colour && !last.isThrowOff && !isThrowOff
      ? [...scene.turns.slice(0, -1), { ...last, falls: [...last.falls, fall], motive: undefined }]
      : [...later, { colour, falls: [fall], paths: [], hits: [], isThrowOff }];
  return { ...scene, turns, thrown: scene.thrown + 1 };
}

function withTurn(scene: Scene, change: (turn: Turn) => Partial<Turn>): Scene {
  const last = scene.turns.at(-1);
  return last
    ? { ...scene, turns: [...scene.turns.slice(0, -1), { ...last, ...change(last) }] }
    : scene;
}

/** What a step of a move leaves lying on the cloth besides the pieces. */
export function traced(scene: Scene, step: PachisiStep, { motive }: Move): Scene {
  switch (step.type) {
    case "threw":
    case "threw-off":
      return withFall(scene, step.colour, step.throw, step.type === "threw-off");
    case "advanced":
      return withTurn(scene, ({ paths }) => ({ paths: [...paths, step] }));
    case "captured":
      return withTurn(scene, ({ hits }) => ({
        hits: [...hits, { colour: step.colour, place: step.from }],
      }));
    case "declined":
    case "no-move":
    case "grace-voided":
      return withTurn(scene, ({ falls }) => ({
        falls: falls.map((fall) => (fall === falls.at(-1) ? { ...fall, unused: true } : fall)),
        motive,
      }));
    default:
      return scene;
  }
}

/** A colour is glad of a capture, or sorry for one, for as long as it stays marked. */
export function moodOf({ turns }: Scene, colour: Colour): Mood | undefined {
  const isVictim = ({ hits }: Turn): boolean => hits.some((hit) => hit.colour === colour);
  const latest = turns.findLast((turn) => isVictim(turn) || turn.colour === colour);
  if (!latest?.hits.length) return undefined;
  return isVictim(latest) ? "sorry" : "glad";
}
