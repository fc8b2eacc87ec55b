/** Pachisi's steps as frames. Each step says what changed, so no rule is needed here. */

import type { Frame } from "../../../board/frames";
import type { Presenter } from "../../../board/presenter";
import type { Seating } from "../../../board/seating";
import type { Colour, Move, Place } from "../../../generated/protocol";
import { HOME, WAITING } from "../generated";
import { bestMoment } from "../words/moments";
import { boardOf, owingIn, subtitle } from "../words/standing";
import { callToAct, narrate, noteworthy, prompt, remark, spellOut } from "../words/words";
import { hopsBetween, isColour } from "./geometry";
import { piecesOf, type Scene, stepsOf, traced, withFall } from "./scene";

/**
 * A game runs to hundreds of throws. The next cowries tumble while the last piece hops, so that a
 * plain throw and move add half a second between them, and neither is hurried.
 */
const TUMBLE_MS = 300;
/** The time to read someone else's score. One's own stays until it has been played. */
const READING_MS = 140;
/** A piece has this start on the next throw. */
const SETTING_OFF_MS = 60;
const LONGEST_HOPPING_MS = 480;

/** Sets the top piece on a step off to another. */
function moved(scene: Scene, colour: Colour, from: Place, to: Place): Scene {
  const top = scene.pieces.findLast((piece) => piece.colour === colour && piece.place === from);
  return {
    ...scene,
    pieces: scene.pieces.map((piece) => (piece === top ? { ...piece, place: to } : piece)),
    travel: top && { id: top.id, from },
  };
}

function framesOf(move: Move, before: Scene, seating: Seating): Frame<Scene>[] {
  const frames: Frame<Scene>[] = [];
  const steps = stepsOf(move);
  const say = noteworthy(steps, seating);
  const isOwn = seating.isHere(move.seat);
  let scene: Scene = { ...before, tumbling: undefined, hit: undefined };
  for (const step of steps) {
    scene = traced({ ...scene, travel: undefined }, step, move);
    switch (step.type) {
      case "threw":
      case "threw-off":
        frames.push({ scene: { ...scene, tumbling: step.colour }, sound: "throw", ms: TUMBLE_MS });
        if (!isOwn) frames.push({ scene, ms: READING_MS });
        break;
      case "advanced": {
        const beats = hopsBetween(step.from, step.to).length;
        const ms = Math.min(LONGEST_HOPPING_MS, 180 + 60 * beats);
        const lingers = step.to === HOME || step.to < step.from;
        const isPlain = !lingers && !steps.some(({ type }) => type === "captured");
        scene = moved(scene, step.colour, step.from, step.to);
        frames.push({
          scene,
          ms,
          beats,
          sound: "hop",
          overlap: isPlain ? 1 - SETTING_OFF_MS / ms : 0,
        });
        if (lingers) frames.push({ scene, ms: 350, say });
        break;
      }
      case "captured": {
        const hit = { colour: step.colour, place: step.from };
        const felt = isOwn || seating.isHere(step.colour);
        frames.push({ scene: { ...scene, hit }, ms: 250, sound: "capture", felt, say });
        scene = moved(scene, step.colour, step.from, WAITING);
        frames.push({ scene: { ...scene, hit }, ms: 550, overlap: 0.4 });
        break;
      }
      case "no-move":
      case "declined":
        frames.push({ scene, ms: isOwn && step.type === "no-move" ? 450 : SETTING_OFF_MS, say });
        break;
      case "opened-way-home": {
        const side = seating.sideOf(step.colour);
        scene = { ...scene, owing: scene.owing.filter((colour) => !side.includes(colour)) };
        frames.push({ scene, ms: 700, say });
        break;
      }
      case "grace-voided":
      case "starts":
      case "finished":
      case "won":
        frames.push({ scene, ms: 700, say });
        break;
      default:
    }
  }
  return frames;
}

export const presenter: Presenter<Scene> = {
  rest(view, log, previous) {
    const board = boardOf(view);
    let scene: Scene = {
      pieces: piecesOf(board, previous?.pieces ?? []),
      owing: owingIn(board),
      turns: [],
      thrown: 0,
    };
    // A game that began with a throw already waiting has no step for it.
    const first = log[0]?.seat ?? view.turn?.seat ?? "";
    if (isColour(first)) {
      const begun = { colour: first, falls: [], paths: [], hits: [], isThrowOff: false };
      scene = { ...scene, turns: [begun] };
      if (log.length === 0 && board.throw) scene = withFall(scene, first, board.throw);
    }
    for (const move of log) for (const step of stepsOf(move)) scene = traced(scene, step, move);
    return scene;
  },

  frames: framesOf,
  callToAct: (view, seating) => callToAct(boardOf(view), view.turn?.seat ?? "", seating),
  spellOut: (view) => spellOut(boardOf(view)),
  prompt: (view) => prompt(boardOf(view), view.turn?.seat),
  subtitle,
  continuesEntry: (move) =>
    !stepsOf(move).some(({ type }) => type === "threw" || type === "threw-off"),
  narrate,
  bestMoment,
  remark: (log, seating) => remark(log.map(stepsOf), seating),
};
