import type { Reason } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import type { PuzzleWords } from "../../module";
import { riskPercent, values } from "../words/values";
import { motiveWords } from "../words/words";

function reasonWords(reason: Reason | null): string {
  if (!reason) return "";
  if (reason.kind === "wait") return `${motiveWords(reason.motive)}.`;
  if (reason.kind === "capture") return t("solution-capture", { steps: reason.steps });
  const [risk = 0, otherwise = 0] = [reason.risk, reason.otherwise].map((risk) =>
    riskPercent({ risk }),
  );
  return t(`solution-${reason.kind}`, { risk, otherwise });
}

export const puzzles: PuzzleWords = {
  ask: () => t("solution-ask"),
  clue: () => "",
  verdict({ tries: [best, next], reason }, tried) {
    const percent = values.amount(tried.worth, 1);
    const other = values.amount((tried.solves ? next : best)?.worth ?? 0, 1);
    if (!tried.solves) return t("solution-missed", { percent, other });
    return `${reasonWords(reason)} ${t("solution-found", { percent, other })}`;
  },
};
