/** The full rules, as a rule set has them. */

import { THROWS } from "../../generated/pachisi";
import type { Board, PachisiRules, PallanguzhiRules } from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";

export interface Chapter {
  /** The lesson step that gives it a title, and its picture if `pictured`. */
  id: string;
  pictured?: boolean;
  text: string[];
  /** Cases that the usual descriptions leave open. */
  rulings: string[];
}

function pallanguzhi(rules: PallanguzhiRules): Chapter[] {
  const sow = {
    id: "sow",
    pictured: rules.preset === "standard",
    text: [
      t("how-pallanguzhi-aim"),
      t("how-set-out", { shells: rules.shells }),
      t("how-sow"),
      t("how-trail"),
    ],
    rulings: ["stores"],
  };
  const limits = { id: "limits", text: [], rulings: ["endless", "no-progress", "draw"] };
  if (rules.preset === "standard") {
    return [
      sow,
      { id: "relay", pictured: true, text: [t("how-relay")], rulings: [] },
      {
        id: "opposite",
        pictured: true,
        text: [t(`how-empty-${rules.capture}`)],
        rulings: ["last-shell"],
      },
      { id: "four", pictured: true, text: [t("how-four")], rulings: ["next-cup"] },
      { id: "end", pictured: true, text: [t("how-standard-end")], rulings: ["mid-turn"] },
      limits,
    ];
  }
  const pasu = { id: "pasu", pictured: true, rulings: [] };
  return [
    sow,
    { id: "next", pictured: true, text: [t("how-next")], rulings: [] },
    {
      id: "beyond",
      pictured: true,
      text: [t(rules.opposite ? "how-beyond-and-across" : "how-beyond")],
      rulings: [],
    },
    ...(rules.pasu === "none" ? [] : [{ ...pasu, text: [t(`how-pasu-${rules.pasu}`)] }]),
    {
      id: "rounds",
      pictured: rules.rounds > 1,
      text: [
        t("how-round-end"),
        t("how-rounds", { rounds: rules.rounds, shells: rules.shells }),
        ...(rules.rounds > 1 ? [t("how-closed")] : []),
      ],
      rulings: ["few-shells"],
    },
    limits,
  ];
}

function pachisi({ cowries, solo, entry, pieces }: PachisiRules): Chapter[] {
  const graces = THROWS[cowries].filter(({ grace }) => grace).map(({ score }) => score);
  return [
    {
      id: "race",
      text: [t(solo ? "how-aim-solo" : "how-aim-partners"), t("how-pieces", { pieces })],
      rulings: ["throw-off"],
    },
    {
      id: "throw",
      pictured: true,
      text: [t("how-throw"), t("how-move")],
      rulings: ["no-blockade"],
    },
    {
      id: "grace",
      pictured: true,
      text: [t("how-grace", { graces: graces.join(", ") }), t(`how-entry-${entry}`)],
      rulings: ["entering", ...(entry === "grace" ? ["free-entry"] : [])],
    },
    { id: "capture", pictured: true, text: [t("how-capture")], rulings: ["one-more"] },
    { id: "castle", pictured: true, text: [t("how-castle")], rulings: [] },
    {
      id: "home",
      pictured: true,
      text: [t("how-home")],
      rulings: ["one-short", ...(solo ? [] : ["finished"])],
    },
  ];
}

export const chaptersOf = (board: Board): Chapter[] =>
  board.game === "pachisi" ? pachisi(board.rules) : pallanguzhi(board.rules);
