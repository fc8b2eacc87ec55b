/** Pachisi put into words. */

import type { Medium } from "../../../board/presenter";
import type { Seating } from "../../../board/seating";
import type {
  Motive,
  Move,
  PachisiBoard,
  PachisiStep,
  Place,
  Seat,
} from "../../../generated/protocol";
import { type Phrase, t } from "../../../i18n/i18n.svelte";
import { whyIllegal } from "../../../i18n/refusals";
import { stepsOf } from "../board/scene";
import { CASTLES, HOME, RETURNING, WAITING } from "../generated";
import { effectOf, moveTitle } from "./move-names";

type Step = PachisiStep;

/** The steps that are worth a sentence of their own. */
function notes(steps: Step[], seating: Seating): string[] {
  const isStuckHere = steps.some((step) => step.type === "no-move" && seating.isHere(step.colour));
  const captures = steps.some((step) => step.type === "captured");
  const sentences = steps.flatMap((step) => {
    switch (step.type) {
      case "barred":
        return isStuckHere ? [whyIllegal(step.reason)] : [];
      case "advanced":
        return step.to < step.from && !captures
          ? [t("note-round-again", { name: seating.name(step.colour) })]
          : [];
      case "opened-way-home":
        return [t("note-opened-way-home")];
      case "captured":
        return [
          t("note-captured", { name: seating.name(step.by), victim: seating.name(step.colour) }),
        ];
      case "tied":
        return [t("note-tied")];
      case "grace-voided":
      case "starts":
      case "finished":
        return [t(`note-${step.type}`, { name: seating.name(step.colour) })];
      default:
        return [];
    }
  });
  return [...new Set(sentences)];
}

function deed(step: Step, thrower: Seat | undefined, medium: Medium): string | undefined {
  if (step.type === "grace-voided") return t("deed-no-move");
  if (step.type === "no-move" || step.type === "declined") return t(`deed-${step.type}`);
  if (step.type !== "advanced") return undefined;
  const kind = step.to === HOME ? "home" : step.from === WAITING ? "enter" : "move";
  const key = medium === "spoken" ? `deed-${kind}` : `did-${effectOf(step)}`;
  const done = t(key, { from: step.from, to: step.to });
  return step.colour === thrower
    ? done
    : t("deed-for", { name: t(`seat-${step.colour}`), deed: done });
}

export const motiveWords = (motive: Motive): string =>
  t(`motive-${motive.code}`, {
    score: "score" in motive ? motive.score : 0,
    name: "colour" in motive ? t(`seat-${motive.colour}`) : "",
  });

/** A throw and what was done with it. */
export function narrate(moves: Move[], seating: Seating, medium: Medium): string[] {
  const steps = moves.flatMap(stepsOf);
  const first = steps.find((step) => "colour" in step);
  const name = first ? seating.name(first.colour) : "";
  const thrown =
    first && "throw" in first ? t(`log-${first.type}`, { name, score: first.throw.score }) : name;
  const done = steps.map((step) => deed(step, first?.colour, medium)).find(Boolean);
  const again = steps.flatMap((step) =>
    step.type === "throws-again" ? [t(`again-${step.reason}`)] : [],
  );
  return [
    done ? t("log-deed", { thrown, deed: done }) : thrown,
    ...moves.flatMap(({ motive }) => (motive ? motiveWords(motive) : [])),
    ...notes(steps, seating),
    ...again,
  ];
}

/** What to say about one action. A computer's ordinary moves speak for themselves. */
export function noteworthy(steps: Step[], seating: Seating): Phrase | undefined {
  const stuck = steps.find((step) => step.type === "no-move" && seating.isHere(step.colour));
  if (stuck?.type === "no-move") {
    const name = () => seating.name(stuck.colour);
    return () => t("note-no-move", { name: name(), reason: notes(steps, seating).join(" ") });
  }
  return notes(steps, seating).length > 0 ? () => notes(steps, seating).join(" ") : undefined;
}

/** The latest noteworthy action since someone here last threw. */
export function remark(actions: Step[][], seating: Seating): Phrase | undefined {
  for (const steps of [...actions].reverse()) {
    const again = steps.find((step) => step.type === "throws-again");
    const note = noteworthy(steps, seating);
    const stale = steps !== actions.at(-1) && steps.some((step) => step.type === "threw-off");
    if (note && !stale) return note;
    if (again && steps === actions.at(-1)) return () => t(`again-${again.reason}`);
    if (steps.some((step) => "throw" in step && seating.isHere(step.colour))) break;
  }
  return undefined;
}

export function prompt(board: PachisiBoard, mover: Seat | undefined): string {
  const { throw: thrown, moves_for, rules } = board;
  if (thrown && board.advances.length === 0) return "";
  const forPartner = moves_for !== mover && { name: t(`seat-${moves_for}`) };
  if (thrown && forPartner) return t("prompt-move-for", { ...forPartner, score: thrown.score });
  if (thrown)
    return t(rules.may_decline ? "prompt-move" : "prompt-must-move", { score: thrown.score });
  if (forPartner) return t("prompt-throw-for", forPartner);
  return t(board.throw_off.length > 0 ? "prompt-throw-off" : "prompt-throw");
}

export function callToAct(board: PachisiBoard, mover: Seat, seating: Seating): string[] {
  if (!board.throw) return [seating.whoseTurn(mover)];
  const moves = board.advances.map((move) =>
    t("move-label", { effect: moveTitle(move, board), from: move.from, to: move.to }),
  );
  return [prompt(board, mover), ...moves];
}

export function spellOut(board: PachisiBoard): string[] {
  const colours = board.colours.map(({ colour, pieces, owes_capture }) => {
    const places = pieces.map((place) => placeName(place, owes_capture));
    const all = [...places, ...(owes_capture ? [t("yet-to-capture")] : [])];
    return t("spell-colour", { name: t(`seat-${colour}`), places: all.join("; ") });
  });
  return [
    ...colours,
    ...(board.graces > 0 ? [t("spell-graces", { count: board.graces })] : []),
    ...(board.throw ? [t("spell-throw", { score: board.throw.score })] : []),
  ];
}

export function placeName(place: Place, owesCapture: boolean): string {
  if (place === WAITING) return t("place-waiting");
  if (place === HOME) return t("place-home");
  const step = t(CASTLES.includes(place) ? "place-castle" : "place-step", { step: place });
  return RETURNING.includes(place) && !owesCapture ? t("place-returning", { step }) : step;
}
