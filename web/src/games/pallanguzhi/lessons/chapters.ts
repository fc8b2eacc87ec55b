/** The guide: the full rules, as the rule set in force has them. */

import type { GameView, PallanguzhiBoard, PallanguzhiRules } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import type { Chapter } from "../../module";
import { boardOf, isClockwise } from "../words/standing";
import { pictureOf } from "./pictures";

type RulesOf<Preset> = Extract<PallanguzhiRules, { preset: Preset }>;

function chapter(
  board: PallanguzhiBoard,
  id: string,
  text: string[],
  rulings: string[] = [],
): Chapter {
  return { id, text, rulings, example: pictureOf(id, board) };
}

function oneRound(board: PallanguzhiBoard, { capture }: RulesOf<"standard">): Chapter[] {
  return [
    chapter(board, "relay", [t("how-relay")]),
    chapter(board, "opposite", [t(`how-empty-${capture}`)], ["last-shell"]),
    chapter(board, "four", [t("how-four")], ["next-cup"]),
    chapter(board, "end", [t("how-standard-end")], ["mid-turn"]),
  ];
}

function inRounds(board: PallanguzhiBoard, rules: RulesOf<"traditional">): Chapter[] {
  const { pasu, opposite, then, empty_row_passes: passes, kasi, rounds, shells } = rules;
  const ifSo = <Item>(applies: boolean, ...items: Item[]): Item[] => (applies ? items : []);
  const beyond = [
    t(opposite ? "how-beyond-and-across" : "how-beyond"),
    ...ifSo(then !== "move-again", t(`how-then-${then}`)),
  ];
  const fours = [
    ...ifSo(
      pasu !== "none",
      t(`how-pasu-${pasu === "sower" ? pasu : "owner"}`, { pasu: board.pasu_shells }),
    ),
    ...ifSo(shells === board.pasu_shells, t("how-starting-fours")),
  ];
  const ending = [
    t(passes ? "how-round-end-passes" : "how-round-end"),
    t("how-rounds", { rounds, shells }),
    ...ifSo(rounds > 1, t("how-closed")),
  ];
  return [
    chapter(board, "next", [t("how-next")]),
    chapter(board, "beyond", beyond),
    ...ifSo(
      then === "move-again",
      chapter(board, "move-again", [t("how-then-move-again")], ["second-turn"]),
    ),
    ...ifSo(pasu !== "none", chapter(board, "pasu", fours)),
    ...ifSo(passes, chapter(board, "passes", [t("how-passes")])),
    ...ifSo(
      kasi,
      chapter(board, "kasi-stop", [t("how-kasi")], ["kasi-stop"]),
      chapter(board, "kasi-claim", [
        t(opposite ? "how-claim-both" : "how-claim"),
        t("how-claim-flags"),
      ]),
      chapter(
        board,
        "kasi-share",
        [t("how-kasi-share")],
        ["kasi-odd", ...ifSo(rounds > 1, "kasi-refill")],
      ),
    ),
    {
      ...chapter(board, "rounds", ending, ["few-shells"]),
      example: rounds > 1 ? pictureOf("rounds", board) : undefined,
    },
  ];
}

export function chapters(view: GameView): Chapter[] {
  const board = boardOf(view);
  const { rules } = board;
  const way = isClockwise(view) ? "clockwise" : "counter";
  const sowing = [
    t("how-pallanguzhi-aim"),
    t("how-set-out", { shells: rules.shells, way }),
    t("how-sow", { way }),
    t("how-trail"),
  ];
  return [
    chapter(board, "sow", sowing, ["stores"]),
    ...(rules.preset === "standard" ? oneRound(board, rules) : inRounds(board, rules)),
    chapter(board, "limits", [], ["endless", "no-progress", "draw"]),
  ];
}
