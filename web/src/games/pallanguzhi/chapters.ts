/** The guide: the full rules, with the lessons' examples fitted to the rule set in force. */

import type { GameView, PallanguzhiRules } from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import type { Chapter, Example } from "../module";
import { ROW } from "./layout";
import lessons from "./lessons.json";
import { boardOf } from "./standing";

/** The lessons' boards began with this many shells in each cup. */
const LESSON_SHELLS = 6;

/** The cups stay as they are, and each store makes up the difference. */
export function pictureOf(id: string, { preset, shells }: PallanguzhiRules): Example | undefined {
  const example = lessons[preset].steps.find((step) => step.id === id);
  const [cups, stores = "", ...rest] = example?.position.split(" ") ?? [];
  const fitted = stores.split(",").map((store) => Number(store) + ROW * (shells - LESSON_SHELLS));
  return example && { ...example, position: [cups, fitted.join(), ...rest].join(" ") };
}

export function chapters(view: GameView): Chapter[] {
  const { rules } = boardOf(view);
  const pictured = (id: string) => ({ id, example: pictureOf(id, rules) });
  const sow = {
    ...pictured("sow"),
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
      { ...pictured("relay"), text: [t("how-relay")], rulings: [] },
      {
        ...pictured("opposite"),
        text: [t(`how-empty-${rules.capture}`)],
        rulings: ["last-shell"],
      },
      { ...pictured("four"), text: [t("how-four")], rulings: ["next-cup"] },
      { ...pictured("end"), text: [t("how-standard-end")], rulings: ["mid-turn"] },
      limits,
    ];
  }
  const pasu = { ...pictured("pasu"), rulings: [] };
  return [
    sow,
    { ...pictured("next"), text: [t("how-next")], rulings: [] },
    {
      ...pictured("beyond"),
      text: [t(rules.opposite ? "how-beyond-and-across" : "how-beyond")],
      rulings: [],
    },
    ...(rules.pasu === "none" ? [] : [{ ...pasu, text: [t(`how-pasu-${rules.pasu}`)] }]),
    {
      id: "rounds",
      example: rules.rounds > 1 ? pictureOf("rounds", rules) : undefined,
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
