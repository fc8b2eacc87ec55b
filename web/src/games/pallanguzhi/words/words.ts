/** Pallanguzhi put into words. */

import type { Seating } from "../../../board/seating";
import type {
  Cup,
  GameView,
  Kasi,
  Move,
  PallanguzhiBoard,
  PallanguzhiStep,
  Seat,
} from "../../../generated/protocol";
import { type Phrase, t } from "../../../i18n/i18n.svelte";
import { numberOf, ownerOf, PLAYERS, storeOf } from "../board/layout";
import { boardOf, scores, subtitle } from "./standing";

type Step = PallanguzhiStep;

/** Captures that are told as one. `each` is what the first of them took. */
type Noted = Step & { each?: number };

/** Why a step happened; nothing for the steps that need no reason. */
export function explain(step: Noted, seating: Seating): string {
  switch (step.type) {
    case "lifted":
      return t("relay", { shells: step.shells });
    case "captured":
      return t(`captured-${step.reason}`, {
        name: seating.name(step.by),
        shells: step.shells,
        pasu: step.each ?? step.shells,
        cups: step.shells / (step.each ?? step.shells),
      });
    case "claimed":
      return t("note-claimed", { name: seating.name(step.by) });
    case "moves-again":
    case "passed-over":
      return t(`note-${step.type}`, { name: seating.name(step.player) });
    case "awarded":
      return t(`note-awarded-${step.reason}`, {
        name: seating.name(step.to),
        shells: step.shells,
        which: cupName(step.cup, seating),
      });
    case "turn-ended":
      return t(`turn-end-${step.reason}`);
    case "round-ended":
      return t(`round-end-${step.reason}`);
    case "round-started":
      return t("round-started", { round: step.round });
    case "closed":
      return t("cups-closing");
    case "game-ended":
      return t(`game-end-${step.reason}`);
    default:
      return "";
  }
}

/** Whether the end of a turn is not explained by a capture that came just before it. */
export const needsTelling = ({ reason }: Extract<Step, { type: "turn-ended" }>): boolean =>
  reason === "endless-relay" || reason === "next-kasi";

export function cupName(cup: Cup, seating: Seating): string {
  const owner = ownerOf(cup);
  const args = { name: seating.name(owner), cup: numberOf(cup) };
  return t(seating.isYou(owner) ? "cup-yours" : "cup-of", args);
}

export function kasiName({ claimants }: Kasi, seating: Seating): string {
  if (claimants.length === 0) return t("kasi-unclaimed");
  return t("kasi-claimed", { name: seating.sideName(claimants) });
}

const ALWAYS_NOTED = ["round-ended", "round-started", "moves-again", "passed-over", "awarded"];

/** The steps worth a line each. A player's captures for one reason are added together. */
function notable(steps: Step[]): Noted[] {
  const kept: Noted[] = [];
  for (const step of steps) {
    if (step.type === "captured") {
      const alike = kept.find(
        (each) => each.type === "captured" && each.by === step.by && each.reason === step.reason,
      );
      if (alike?.type === "captured") alike.shells += step.shells;
      else kept.push({ ...step, each: step.shells });
    } else if (step.type === "turn-ended") {
      if (step.reason === "endless-relay" || (kept.length === 0 && needsTelling(step)))
        kept.push(step);
    } else if (step.type === "claimed") {
      // The two kasis may be claimed at once, and one line tells of both.
      if (kept.at(-1)?.type !== "claimed") kept.push(step);
    } else if (ALWAYS_NOTED.includes(step.type)) {
      kept.push(step);
    }
  }
  return kept;
}

export function narrate(move: Move, steps: Step[], seating: Seating): string[] {
  const heading = t("log-cup", { name: seating.name(move.seat), cup: move.action });
  return [heading, ...notable(steps).map((step) => explain(step, seating))];
}

function gainsIn(steps: Step[], seating: Seating): string {
  const captures = steps.filter((step) => step.type === "captured");
  const gain = (player: Seat): string[] => {
    const own = captures.filter(({ by }) => by === player);
    const shells = own.reduce((sum, step) => sum + step.shells, 0);
    return shells > 0 ? [`${seating.name(player)} +${shells}`] : [];
  };
  return PLAYERS.flatMap(gain).join(", ");
}

const keepsTurn = (steps: Step[]): boolean =>
  steps.some(({ type }) => type === "moves-again" || type === "passed-over");

/** What to say of the latest turn, and of any that its player took straight before it. */
export function remark(turns: Step[][], seating: Seating): Phrase | undefined {
  const run = turns.slice(turns.slice(0, -1).findLastIndex((steps) => !keepsTurn(steps)) + 1);
  const noted = notable(run.at(-1) ?? []);
  const last = noted.at(-1);
  const gains = (): string => gainsIn(run.flat(), seating);
  if (last?.type === "moves-again")
    return () => t("captured-and-again", { gains: gainsIn(noted, seating) });
  if (
    run.length > 1 &&
    (!last || last.type === "captured" || last.type === "turn-ended") &&
    gains()
  ) {
    return () => t("captured-in-turns", { gains: gains(), turns: run.length });
  }
  // There is room for only one reason, and the log has them all.
  const captures = noted.filter((step) => step.type === "captured");
  if (last?.type === "captured" && captures.length > 1) {
    return () => t("captured-in-all", { gains: gains() });
  }
  return last && (() => explain(last, seating));
}

export function callToAct({ stores }: PallanguzhiBoard, mover: Seat, seating: Seating): string[] {
  const tally = scores(stores, seating).map((score) => t("score-of", score));
  return [tally.join(", "), seating.whoseTurn(mover)];
}

export function spellOut(view: GameView, seating: Seating): string[] {
  const { round, cups, stores, kasis, second_turn } = boardOf(view);
  const rows = PLAYERS.map((player) => {
    const row = cups
      .filter((_, cup) => ownerOf(cup) === player)
      .map((shells) => shells ?? t("closed"));
    return t("spell-row", {
      name: seating.name(player),
      cups: row.join(", "),
      store: stores[storeOf(player)],
    });
  });
  const claims = kasis.map((kasi) =>
    t("spell-kasi", { which: cupName(kasi.cup, seating), kasi: kasiName(kasi, seating) }),
  );
  const again = second_turn ? [t("spell-second-turn")] : [];
  return [subtitle(view, round), ...rows, ...claims, ...again].filter(Boolean);
}
