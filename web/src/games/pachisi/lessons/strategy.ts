/** The strategy chapter. A Rust test checks its figures, which its words only repeat or compare. */

import { t } from "../../../i18n/i18n.svelte";
import type { Chapter } from "../../module";
import { values } from "../words/values";
import { choices, danger, throws } from "./strategy.json";

function choice(name: keyof typeof choices): Chapter {
  const { rules, position, actions, chances } = choices[name];
  const [id, [best = "", other = ""]] = [
    `race-${name}`,
    chances.map((chance) => chance.toFixed(1)),
  ];
  return {
    id,
    text: [t(id, { best, other })],
    example: { id, position, actions },
    playAlong: rules,
    rulings: [],
  };
}

/** Each pair is a column, and `written` puts its second figure into words. */
function table(id: string, pairs: number[][], written: (figure: number) => string): Chapter {
  const figures: Chapter["figures"] = [
    [t(`${id}-top`), ...pairs.map(([heading = 0]) => heading)],
    [t(`${id}-bottom`), ...pairs.map(([, figure = 0]) => written(figure))],
  ];
  return { id, text: [t(id, { games: throws.games })], figures, rulings: [] };
}

export const strategy = (): Chapter[] => [
  choice("enter"),
  table("race-danger", danger, String),
  choice("wait"),
  choice("passed"),
  table("race-throws", throws.luck, (points) => values.luck?.(points / 100, 1) ?? ""),
  choice("last-castle"),
];
