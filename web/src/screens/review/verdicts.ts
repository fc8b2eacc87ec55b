/** Judgements put into words. */

import type { GameKind, GameView, Judgement } from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import { actionName, isInRounds } from "../learn/hints";
import type { Review } from "./review.svelte";

/** Shells, or points of winning chance. */
export const amount = (game: GameKind, worth: number, digits = 1): string =>
  game === "pachisi" ? (100 * worth).toFixed(digits) : String(Number(worth.toFixed(digits)));

export const signed = (text: string): string =>
  Number(text) === 0 ? "0" : text.startsWith("-") ? text.replace("-", "−") : `+${text}`;

function verdictOn(view: GameView, { best, loss, luck, exact, mistake }: Judgement): string {
  const { game } = view.board;
  if (!best) return luck === 0 ? "" : t("verdict-luck", { luck: signed(amount(game, luck)) });
  const lost = t(`cost-${game}`, { cost: game === "pachisi" ? amount(game, loss) : loss });
  const cost = isInRounds(view) ? t("round-cost", { cost: lost }) : lost;
  const isBest = Number(amount(game, loss)) === 0;
  const words = isBest
    ? t(isInRounds(view) ? "round-verdict-best" : "verdict-best")
    : t(mistake ? "verdict-mistake" : "verdict-slip", { cost, best: actionName(best) });
  return game === "pachisi" ? words : t(exact ? "is-proven" : "is-estimated", { words });
}

/** What a move was worth, after saying so if the computer made it for someone. */
export function verdictIn(review: Review, judgement: Judgement): string {
  const verdict = verdictOn(review.study.start, judgement);
  return review.isByComputer(judgement.index) ? `${t("played-by-computer")} ${verdict}` : verdict;
}
