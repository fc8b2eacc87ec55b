/** Values and hints put into words. Each reason is read from what the move really does. */

import { stepsOf } from "../../games/pachisi/presenter";
import { CASTLES, HOME, WAITING } from "../../generated/pachisi";
import type { Appraisal, GameView, Preview } from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import type { Message } from "../../net/link";

/** A smaller fall in the risk is not worth calling an escape. */
const ESCAPE = 0.1;

export const percent = (chance: number): number => Math.round(100 * chance);

export function actionName(action: string): string {
  const [from = "", to] = action.split("-");
  if (action === "pass") return t("decline");
  return to
    ? t("move-steps", { from, to }).replaceAll(" ", "\u00a0")
    : t("cup-number", { cup: action });
}

/** Whether the game has several rounds. A value looks no further than the end of this one. */
export const isInRounds = ({ board }: GameView): boolean =>
  board.game === "pallanguzhi" && board.rules.preset === "traditional" && board.rules.rounds > 1;

export function worthOf(game: GameView, { worth, exact }: Omit<Appraisal, "action">): string {
  if (game.board.game === "pachisi")
    return t("worth-chance", { percent: (100 * worth).toFixed(1) });
  const standing = worth > 0 ? "ahead" : worth < 0 ? "behind" : "level";
  const words = t(isInRounds(game) ? `round-worth-${standing}` : `worth-${standing}`, {
    shells: Math.abs(worth),
  });
  return t(exact ? "is-proven" : "is-estimated", { words });
}

function sowingReason({ won, given }: Extract<Preview, { game: "pallanguzhi" }>): string {
  if (given > 0) return t("takes-and-gives", { won, given });
  return t("takes", { shells: won });
}

function raceReason({ made, preview }: Message<"hint">): string {
  const steps = stepsOf(made);
  const move = steps.find((step) => step.type === "advanced");
  const victim = steps.find((step) => step.type === "captured");
  if (!move || preview?.game !== "pachisi") return t("reason-wait");
  if (victim) return t("reason-capture", { victim: t(`seat-${victim.colour}`) });
  if (move.to === HOME) return t("reason-home");
  if (preview.risk_before - preview.risk >= ESCAPE) {
    return t("reason-escape", {
      before: percent(preview.risk_before),
      after: percent(preview.risk),
    });
  }
  if (move.from === WAITING) return t("reason-enter");
  return CASTLES.includes(move.to) ? t("reason-castle") : riskOf(preview);
}

export const riskOf = ({ risk }: { risk: number }): string =>
  risk === 0 ? t("risk-none") : t("risk", { percent: Math.max(1, percent(risk)) });

export const previewInWords = (preview: Preview): string =>
  preview.game === "pachisi" ? riskOf(preview) : sowingReason(preview);

export function hintInWords(reply: Message<"hint">, game: GameView): string {
  const { hint, preview } = reply;
  const name = actionName(hint.action);
  if (preview?.game !== "pallanguzhi") return t("hint-says", { name, reason: raceReason(reply) });
  const reason = `${sowingReason(preview)} ${worthOf(game, hint)}`;
  return t("hint-says", { name, reason });
}
