import type { ContestView } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import { onTheClock, serverTime } from "../../../net/server-time.svelte";

/** Points as people write them, such as 2½. */
export function inPoints(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points * 4) % 4];
  return `${Math.floor(points) || (fraction ? "" : 0)}${fraction}`;
}

/** Whether there is another round to pair. */
export const hasField = ({ standings, rounds, round }: ContestView): boolean =>
  standings.filter(({ playing }) => playing).length > 1 && rounds > (round?.round ?? 0);

/** Which round it is, or that there is none. */
export function headline({ stage, round, rounds }: ContestView): string {
  if (stage === "ready" || stage === "finished") return t(`stage-${stage}`);
  return t(`stage-${stage}`, { round: round?.round ?? 0, rounds });
}

/** What the contest is waiting for. */
export function awaited(contest: ContestView): string {
  const { stage, paused, round, rounds, entered, next_round_at } = contest;
  if (stage === "finished") return "";
  if (paused) return t(contest.cut_off ? "contest-cut-off" : "paused");
  if (stage === "ready") return t("contest-entered", { count: entered.length, rounds });
  if (stage === "playing") {
    const boards = round?.pairings.filter(({ bye }) => !bye) ?? [];
    return t("contest-boards-left", {
      left: boards.filter((it) => !it.verdict).length,
      all: boards.length,
    });
  }
  if (!hasField(contest)) return t("contest-nobody-left");
  if (next_round_at === null) return t("contest-awaits-organiser");
  return t("contest-next-in", { time: onTheClock(next_round_at - serverTime()) });
}

/** How pairings and places are decided, a sentence at a time. */
export function regulations({ plan }: ContestView): string[] {
  const isKnockOut = plan.format.kind === "knock-out";
  const leftOver = plan.format.kind === "round-robin" ? "rest" : plan.computer ? "computer" : "bye";
  return [
    t(`format-${plan.format.kind}-hint`),
    t(plan.two_games ? "games-two-hint" : "rule-one-game"),
    t(isKnockOut ? "rule-decider" : "rule-points"),
    ...(isKnockOut ? [] : [t("rule-tie-breaks")]),
    t(`rule-${leftOver}`),
    t("rule-conceding"),
    ...(plan.move_seconds ? [t("rule-clock", { seconds: plan.move_seconds })] : []),
  ];
}
