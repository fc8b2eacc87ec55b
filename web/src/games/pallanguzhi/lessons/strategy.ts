/** The strategy chapter. A Rust test checks its figures, which its words only repeat or compare. */

import { t } from "../../../i18n/i18n.svelte";
import type { Chapter } from "../../module";
import { signed } from "../words/values";
import examples from "./strategy.json";

const ROWS = ["takes", "reply", "margin"];

export const strategy = (): Chapter[] =>
  Object.entries(examples).map(([name, { rules, position, actions, cups }]) => {
    const id = `tactic-${name}`;
    const rows = ROWS.map((row, index): [string, ...string[]] => [
      t(`tactic-row-${row}`),
      ...Object.values<number[]>(cups).map((all) =>
        (row === "margin" ? signed : String)(all[index] ?? 0),
      ),
    ]);
    return {
      id,
      text: [t(id), t(`${id}-why`)],
      figures: [[t("tactic-row-cup"), ...Object.keys(cups)], ...rows],
      example: { id, position, actions },
      playAlong: rules,
      rulings: [],
    };
  });
