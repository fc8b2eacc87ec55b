/** The guide: the full rules, with the lessons' examples fitted to the rule set in force. */

import type { GameView, PachisiRules, Seat } from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import type { Chapter, Example } from "../module";
import { HOME, THROWS, WAITING } from "./generated";
import lessons from "./lessons.json";
import ScoreTable from "./ScoreTable.svelte";
import { boardOf } from "./standing";

/** Pieces that the lesson lacks keep out of the way: at home if one is there, or else waiting. */
export function pictureOf(
  id: string,
  { solo, pieces }: PachisiRules,
  seats: Seat[],
): Example | undefined {
  const example = lessons.pachisi.steps.find((step) => step.id === id);
  if (!example) return undefined;
  // A lesson has a second position if its first needs partners, or a colour that two players lack.
  const taught = (solo && example.solo) || example.position;
  const position = taught.replace(
    /(\w):([\d,]+)(\*?) /g,
    (_all, colour: Seat, list: string, free) => {
      if (!seats.includes(colour)) return "";
      const places = list.split(",").map(Number);
      const spare = places.includes(HOME) ? HOME : WAITING;
      return `${colour}:${Array.from({ length: pieces }, (_, at) => places[at] ?? spare)}${free} `;
    },
  );
  return { ...example, position };
}

export function chapters(view: GameView): Chapter[] {
  const { rules } = boardOf(view);
  const { cowries, solo, entry, pieces } = rules;
  const pictured = (id: string) => ({ id, example: pictureOf(id, rules, view.seats) });
  const graces = THROWS[cowries].filter(({ grace }) => grace).map(({ score }) => score);
  return [
    {
      id: "race",
      text: [t(solo ? "how-aim-solo" : "how-aim-partners"), t("how-pieces", { pieces })],
      rulings: ["throw-off"],
    },
    {
      ...pictured("throw"),
      text: [t("how-throw"), t("how-move")],
      Illustration: ScoreTable,
      rulings: ["no-blockade"],
    },
    {
      ...pictured("grace"),
      text: [t("how-grace", { graces: graces.join(", ") }), t(`how-entry-${entry}`)],
      rulings: ["entering", ...(entry === "grace" ? ["free-entry"] : [])],
    },
    { ...pictured("capture"), text: [t("how-capture")], rulings: ["one-more"] },
    { ...pictured("castle"), text: [t("how-castle")], rulings: [] },
    {
      ...pictured("home"),
      text: [t("how-home")],
      rulings: ["one-short", ...(solo ? [] : ["finished"])],
    },
  ];
}
