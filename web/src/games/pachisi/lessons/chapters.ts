/** The guide: the full rules, as the rule set in force has them. */

import type { GameView } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import type { Chapter } from "../../module";
import { boardOf, throwsOf } from "../words/standing";
import { pictureOf } from "./pictures";
import ScoreTable from "./ScoreTable.svelte";

function chapter(view: GameView, id: string, text: string[], rulings: string[] = []): Chapter {
  return { id, text, rulings, example: pictureOf(id, boardOf(view).rules, view.sides) };
}

export function chapters(view: GameView): Chapter[] {
  const { rules } = boardOf(view);
  const { solo, entry, pieces } = rules;
  const ifSo = <Item>(applies: boolean, item: Item): Item[] => (applies ? [item] : []);
  const graces = throwsOf(rules).flatMap(({ grace, score }) => (grace ? score : []));
  const aim = [t(solo ? "how-aim-solo" : "how-aim-partners"), t("how-pieces", { pieces })];
  const moving = [t("how-throw"), t(rules.may_decline ? "how-move" : "how-must-move")];
  const entering = [t("how-grace", { graces: graces.join(", ") }), t(`how-entry-${entry}`)];
  const freeEntry = ifSo(entry === "grace" && rules.may_decline, "free-entry");
  const finished = ifSo(!solo && !rules.partner_throws, "finished");
  return [
    chapter(view, "race", aim, ["throw-off"]),
    { ...chapter(view, "throw", moving, ["no-blockade"]), Illustration: ScoreTable },
    chapter(view, "grace", entering, ["entering", ...freeEntry]),
    ...ifSo(
      rules.void_third_grace,
      chapter(view, "third-grace", [t("how-third-grace")], ["two-stand"]),
    ),
    chapter(view, "capture", [t("how-capture")], ["one-more"]),
    chapter(view, "castle", [t("how-castle")]),
    ...ifSo(
      rules.safe_pairs,
      chapter(view, "pairs", [t("how-pairs"), ...ifSo(!solo, t("how-no-pair"))]),
    ),
    ...ifSo(
      rules.needs_capture,
      chapter(view, "cut", [t("how-cut"), ...ifSo(!solo, t("how-cut-partners"))], ["round-again"]),
    ),
    chapter(view, "home", [t("how-home")], ["one-short", ...finished]),
    ...ifSo(rules.partner_throws, chapter(view, "partner", [t("how-partner")])),
  ];
}

/** What someone who knows Ludo will find different. */
export function fromLudo(view: GameView): Chapter[] {
  const point = (id: string, pictured = ""): Chapter => ({
    ...chapter(view, pictured, [t(`ludo-${id}`)]),
    id: `ludo-${id}`,
  });
  return [
    point("same", "capture"),
    { ...point("cowries"), Illustration: ScoreTable },
    point("route", "grace"),
    point("waiting", "decline"),
    point("partners", "home"),
  ];
}
