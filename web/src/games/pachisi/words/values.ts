/** Values, hints and judgements put into words. They are in points of winning chance. */

import type { GameView } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import type { Hint, ValueWords } from "../../module";
import { stepsOf } from "../board/scene";
import { CASTLES, HOME, WAITING } from "../generated";
import { effectOf, moveTitle } from "./move-names";
import { boardOf } from "./standing";

/** A smaller fall in the risk is not worth calling an escape. */
const ESCAPE = 0.1;

const percent = (chance: number): number => Math.round(100 * chance);
const amount = (worth: number, digits: number): string => (100 * worth).toFixed(digits);

/** A risk that is not nil is never rounded to nil. */
export const riskPercent = ({ risk }: { risk: number }): number =>
  risk && Math.max(1, percent(risk));

export const riskOf = (preview: { risk: number }): string =>
  preview.risk === 0 ? t("risk-none") : t("risk", { percent: riskPercent(preview) });

function luck(worth: number, digits: number): string {
  const text = amount(worth, digits);
  return Number(text) === 0 ? "0" : text.startsWith("-") ? text.replace("-", "−") : `+${text}`;
}

function actionName(action: string): string {
  const [from = "", to = ""] = action.split("-");
  return action === "pass" ? t("decline") : t("move-steps", { from, to }).replaceAll(" ", "\u00a0");
}

function deedOf(action: string): string {
  const [from = 0, to = 0] = action.split("-").map(Number);
  return t(action === "pass" ? "deed-declined" : `did-${effectOf({ from, to })}`);
}

function effect(before: GameView, { action }: { action: string }): string {
  const move = boardOf(before).advances.find((each) => each.action === action);
  return move ? moveTitle(move, boardOf(before)) : t("effect-stay");
}

/** The reason is read from what the move really does. */
function reasonFor({ made, preview }: Hint): string {
  const steps = stepsOf(made);
  const move = steps.find((step) => step.type === "advanced");
  const victim = steps.find((step) => step.type === "captured");
  if (!move || preview?.game !== "pachisi") return t("reason-wait");
  if (steps.some((step) => step.type === "opened-way-home")) return t("reason-way-home");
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

export const values: ValueWords = {
  actionName,
  throwName: (action) => action.slice(1),
  amount,
  luck,
  effect,
  deed: (name, action) =>
    action.startsWith("t")
      ? t("log-threw", { name, score: action.slice(1) })
      : t("score-of", { name, score: deedOf(action) }),
  worth: (_view, { worth }) => t("worth-chance", { percent: amount(worth, 1) }),
  chartLegend: () => t("chart-pachisi"),
  axis: () => ({ top: "100%", bottom: "0%", y: (worth) => 100 - 100 * worth }),
  accountNote: () => t("account-pachisi-about"),

  hint(hint, view) {
    const move = boardOf(view).advances.find(({ action }) => action === hint.hint.action);
    const name = move ? moveTitle(move, boardOf(view)) : t("decline");
    return t("hint-says", { name, reason: reasonFor(hint) });
  },

  verdict(_view, { best, loss, luck: thrown, mistake }) {
    if (!best) return thrown === 0 ? "" : t("verdict-luck", { luck: luck(thrown, 1) });
    if (Number(amount(loss, 1)) === 0) return t("verdict-best");
    const args = { cost: t("cost-pachisi", { cost: amount(loss, 1) }) };
    return t("is-judged", { words: t(mistake ? "verdict-mistake" : "verdict-slip", args) });
  },
};
