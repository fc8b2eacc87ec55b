/** Pachisi's steps as frames. Each step says what changed, so no rule is needed here. */

import { upTo } from "../../art/scatter";
import type { Frame } from "../../board/frames";
import type { Presenter } from "../../board/presenter";
import type { Seating } from "../../board/seating";
import type {
  Colour,
  Move,
  PachisiBoard,
  PachisiStep,
  Place,
  Throw,
} from "../../generated/protocol";
import { WAITING } from "./generated";
import { hopsBetween } from "./geometry";
import { boardOf, subtitle } from "./standing";
import { callToAct, narrate, noteworthy, prompt, remark, spellOut } from "./words";

export interface Piece {
  id: string;
  colour: Colour;
  place: Place;
}

/** A colour's latest throw, which lies in its corner. `serial` tells one throw from the next. */
export interface LastThrow extends Throw {
  serial: number;
}

export interface Path {
  colour: Colour;
  from: Place;
  to: Place;
}

export interface Scene {
  pieces: Piece[];
  lastThrows: Partial<Record<Colour, LastThrow>>;
  /** The colours whose side has yet to make the capture that opens the way home. */
  owing: Colour[];
  /** Whether the last throw was a third grace, which did not count. */
  voided?: boolean;
  /** How many throws there have been. */
  thrown: number;
  /** The latest move. */
  trail?: Path;
  /** The colour whose cowries are in the air. */
  tumbling?: Colour;
  /** The piece that is hopping. */
  hopping?: string;
  /** Where a capture has just happened. */
  hit?: { colour: Colour; place: Place };
}

export const stepsOf = (move: Move | undefined): PachisiStep[] =>
  move?.game === "pachisi" ? move.steps : [];

/** The board's pieces, each keeping its id if it has not moved. */
function piecesOf(board: PachisiBoard, previous: Piece[]): Piece[] {
  return board.colours.flatMap(({ colour, pieces: places }) => {
    const unclaimed = [...places];
    const stayed = upTo(places.length).map((index) => {
      const place = previous.find(({ id }) => id === colour + index)?.place ?? -1;
      return unclaimed.includes(place)
        ? unclaimed.splice(unclaimed.indexOf(place), 1)[0]
        : undefined;
    });
    return stayed.map((place, index) => ({
      id: colour + index,
      colour,
      place: place ?? unclaimed.shift() ?? WAITING,
    }));
  });
}

/** What a step leaves lying on the cloth besides the pieces. */
function traces(scene: Scene, step: PachisiStep): Scene {
  if (step.type === "advanced") return { ...scene, trail: step };
  if (step.type === "grace-voided") return { ...scene, voided: true };
  if (step.type !== "threw" && step.type !== "threw-off") return scene;
  const lastThrows = {
    ...scene.lastThrows,
    [step.colour]: { ...step.throw, serial: scene.thrown },
  };
  return { ...scene, lastThrows, thrown: scene.thrown + 1, voided: false };
}

function moved(scene: Scene, id: string | undefined, place: Place): Scene {
  return {
    ...scene,
    pieces: scene.pieces.map((piece) => (piece.id === id ? { ...piece, place } : piece)),
  };
}

const pieceOn = ({ pieces }: Scene, colour: Colour, place: Place): string | undefined =>
  pieces.findLast((piece) => piece.colour === colour && piece.place === place)?.id;

/** A game runs to hundreds of throws, so a plain throw and move together take about a second. */
function framesOf(move: Move, before: Scene, seating: Seating): Frame<Scene>[] {
  const frames: Frame<Scene>[] = [];
  const steps = stepsOf(move);
  const say = noteworthy(steps, seating);
  let scene: Scene = { ...before, tumbling: undefined, hopping: undefined, hit: undefined };
  for (const step of steps) {
    scene = traces(scene, step);
    switch (step.type) {
      case "threw":
      case "threw-off":
        frames.push(
          { scene: { ...scene, tumbling: step.colour }, sound: "throw", ms: 380 },
          { scene, ms: 200 },
        );
        break;
      case "advanced": {
        const hopping = pieceOn(scene, step.colour, step.from);
        const hops = hopsBetween(step.from, step.to);
        for (const place of hops) {
          scene = moved(scene, hopping, place);
          frames.push({
            scene: { ...scene, hopping },
            sound: "hop",
            ms: Math.min(130, 300 / hops.length + 22),
          });
        }
        frames.push(step.to < step.from ? { scene, ms: 500, say } : { scene, ms: 80 });
        break;
      }
      case "captured": {
        const hit = { colour: step.colour, place: step.from };
        frames.push({ scene: { ...scene, hit }, ms: 250, sound: "capture", say });
        scene = moved(scene, pieceOn(scene, step.colour, step.from), WAITING);
        frames.push({ scene: { ...scene, hit }, ms: 550 });
        break;
      }
      case "no-move":
        frames.push({ scene, ms: seating.isHere(step.colour) ? 1000 : 250, say });
        break;
      case "declined":
        frames.push({ scene, ms: 250, say });
        break;
      case "opened-way-home": {
        const side = seating.sideOf(step.colour);
        scene = { ...scene, owing: scene.owing.filter((colour) => !side.includes(colour)) };
        frames.push({ scene, ms: 900, say });
        break;
      }
      case "grace-voided":
        frames.push({ scene, ms: 1200, say });
        break;
      case "starts":
      case "finished":
      case "won":
        frames.push({ scene, ms: 800, say });
        break;
      default:
    }
  }
  return frames;
}

export const presenter: Presenter<Scene> = {
  rest(view, log, previous) {
    const board = boardOf(view);
    const bare: Scene = {
      pieces: piecesOf(board, previous?.pieces ?? []),
      owing: board.colours.flatMap(({ colour, owes_capture }) => (owes_capture ? colour : [])),
      lastThrows: {},
      thrown: 0,
    };
    const scene = log.flatMap(stepsOf).reduce(traces, bare);
    if (log.length > 0 || !board.throw || !view.turn) return scene;
    // A game that began with a throw already waiting has no step for it.
    return { ...scene, lastThrows: { [view.turn.seat]: { ...board.throw, serial: -1 } } };
  },

  frames: framesOf,
  callToAct: (view, seating) => callToAct(boardOf(view), view.turn?.seat ?? "", seating),
  spellOut: (view) => spellOut(boardOf(view)),
  prompt: (view) => prompt(boardOf(view), view.turn?.seat),
  subtitle,
  continuesEntry: (move) =>
    !stepsOf(move).some(({ type }) => type === "threw" || type === "threw-off"),
  narrate: (moves, seating) => narrate(moves.flatMap(stepsOf), seating),
  remark: (log, seating) => remark(log.map(stepsOf), seating),
};
