/** Pallanguzhi put into words. */

import type { Seating } from "../../board/seating";
import type { Move, PallanguzhiBoard, PallanguzhiStep, Seat } from "../../generated/protocol";
import { type Phrase, t } from "../../i18n/i18n.svelte";
import { ownerOf, PLAYERS, storeOf } from "./layout";
import { scores, subtitle } from "./standing";

type Step = PallanguzhiStep;

/** Why a step happened; nothing for the steps that need no reason. */
export function explain(step: Step, seating: Seating): string {
  switch (step.type) {
    case "lifted":
      return t("relay", { shells: step.shells });
    case "captured":
      return t(`captured-${step.reason}`, { name: seating.name(step.by), shells: step.shells });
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

/** The steps worth a line each. A player's fours are added together. */
function notable(steps: Step[]): Step[] {
  const kept: Step[] = [];
  for (const step of steps) {
    if (step.type === "captured") {
      const alike = kept.find(
        (each) => each.type === "captured" && each.by === step.by && each.reason === step.reason,
      );
      if (alike?.type === "captured") alike.shells += step.shells;
      else kept.push({ ...step });
    } else if (step.type === "turn-ended") {
      if (kept.length === 0 || step.reason === "endless-relay") kept.push(step);
    } else if (step.type === "round-ended" || step.type === "round-started") {
      kept.push(step);
    }
  }
  return kept;
}

export function narrate(move: Move, steps: Step[], seating: Seating): string[] {
  const heading = t("log-cup", { name: seating.name(move.seat), cup: move.action });
  return [heading, ...notable(steps).map((step) => explain(step, seating))];
}

export function remark(steps: Step[], seating: Seating): Phrase | undefined {
  const noted = notable(steps);
  const last = noted.at(-1);
  const captures = noted.filter((step) => step.type === "captured");
  if (last?.type !== "captured" || captures.length === 1) {
    return last && (() => explain(last, seating));
  }
  // There is room for only one reason, and the log has them all.
  const gain = (player: Seat): string[] => {
    const own = captures.filter(({ by }) => by === player);
    const shells = own.reduce((sum, step) => sum + step.shells, 0);
    return shells > 0 ? [`${seating.name(player)} +${shells}`] : [];
  };
  return () => t("captured-in-all", { gains: PLAYERS.flatMap(gain).join(", ") });
}

export function callToAct({ stores }: PallanguzhiBoard, mover: Seat, seating: Seating): string[] {
  const tally = scores(stores, seating).map((score) => t("score-of", score));
  return [tally.join(", "), seating.whoseTurn(mover)];
}

export function spellOut(
  { rules, round, cups, stores }: PallanguzhiBoard,
  seating: Seating,
): string[] {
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
  return [subtitle(rules, round), ...rows];
}
