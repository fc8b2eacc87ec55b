/** Values, hints and judgements put into words. They are in shells of a round's final margin. */

import type { GameView, Preview } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import type { PuzzleWords, ValueWords } from "../../module";
import { boardOf, harvestOf } from "./standing";

/** A value looks no further than the end of its round, so a game of several has its own wording. */
function inRounds(view: GameView): "round-" | "" {
  const { rules } = boardOf(view);
  return rules.preset === "traditional" && rules.rounds > 1 ? "round-" : "";
}

const withBasis = (words: string, exact: boolean): string =>
  t(exact ? "is-proven" : "is-estimated", { words });

export const signed = (margin: number): string =>
  margin > 0 ? `+${margin}` : `${margin}`.replace("-", "−");

export function gainOf(preview: Extract<Preview, { game: "pallanguzhi" }>): string {
  const { won, given, claims, again } = preview;
  const claimed = claims.length > 0 ? [t("claims-kasi", { count: claims.length })] : [];
  const taken = given > 0 ? t("takes-and-gives", { won, given }) : t("takes", { shells: won });
  const isBareClaim = claims.length > 0 && won + given === 0;
  return [...(isBareClaim ? [] : [taken]), ...claimed, ...(again ? [t("keeps-turn")] : [])].join(
    " ",
  );
}

export const values: ValueWords = {
  actionName: (cup) => t("cup-number", { cup }),
  deed: (name, action) => t("score-of", { name, score: values.actionName(action) }),
  amount: (worth, digits) => String(Number(worth.toFixed(digits))),
  chartLegend: (view) => t(inRounds(view) ? "round-chart" : "chart-pallanguzhi"),

  worth(view, { worth, exact }) {
    const standing = worth > 0 ? "ahead" : worth < 0 ? "behind" : "level";
    return withBasis(t(`${inRounds(view)}worth-${standing}`, { shells: Math.abs(worth) }), exact);
  },

  hint({ hint, preview }, view) {
    const gain = preview?.game === "pallanguzhi" ? [gainOf(preview)] : [];
    const reason = [...gain, values.worth(view, hint)].join(" ");
    return t("hint-says", { name: values.actionName(hint.action), reason });
  },

  verdict(view, { best, loss, exact, mistake }) {
    if (!best) return "";
    if (loss === 0) return withBasis(t(`${inRounds(view)}verdict-best`), exact);
    const lost = t("cost-pallanguzhi", { cost: loss });
    const cost = inRounds(view) ? t("round-cost", { cost: lost }) : lost;
    return withBasis(t(mistake ? "verdict-mistake" : "verdict-slip", { cost }), exact);
  },

  effect: (_before, move) => t("effect-sow", { cup: move.action, shells: harvestOf(move) }),

  axis(worths) {
    const reach = Math.max(10, ...worths.map(Math.abs));
    return { top: `+${reach}`, bottom: `−${reach}`, y: (worth) => 50 - (46 * worth) / reach };
  },

  accountNote(judged) {
    const proven = judged.filter(({ exact }) => exact).length;
    return t("account-pallanguzhi-about", { proven, moves: judged.length });
  },
};

export const puzzles: PuzzleWords = {
  ask: () => t("puzzle-ask"),
  // A cup that takes the most is easy to find, however far one must look to be sure of it.
  clue: ({ sight, grade }) => (grade === "easy" ? "" : t("puzzle-sight", { turns: sight })),
  verdict(_puzzle, { action, margin }) {
    const kind = margin > 0 ? "wins" : margin < 0 ? "loses" : "draws";
    return t(`puzzle-${kind}`, { cup: action, shells: Math.abs(margin) });
  },
};
