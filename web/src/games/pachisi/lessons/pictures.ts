/** The guide's examples, fitted to the rule set in force. */

import type { PachisiRules, Seat } from "../../../generated/protocol";
import type { Example } from "../../module";
import { HOME, WAITING } from "../generated";
import lessons from "./lessons.json";

/** The lessons have no house rules, so those have examples of their own. */
const EXAMPLES: (Example & { solo?: string })[] = [
  ...lessons.pachisi.steps,
  {
    id: "pairs",
    position: "Y:6,7 R:61,61 B:0,0 G:0,0 Y",
    solo: "Y:6,7 R:0,0 B:44,44 G:0,0 Y",
    actions: ["t4", "7-11"],
  },
  { id: "cut", position: "Y:0,74 R:0,0 B:0,0 G:0,0 Y", actions: ["t4", "74-10"] },
  {
    id: "third-grace",
    position: "Y:0,0 R:0,0 B:0,0 G:0,0 Y",
    actions: ["t10", "0-10", "t10", "10-20", "t10", "pass"],
  },
  { id: "partner", position: "Y:84,84 R:0,0 B:0,44 G:0,0 Y", actions: ["t3", "44-47"] },
];

/** Pieces that the example lacks keep out of the way: at home if one is there, or else waiting. */
export function pictureOf(id: string, rules: PachisiRules, sides: Seat[][]): Example | undefined {
  const { solo, pieces, needs_capture } = rules;
  const example = EXAMPLES.find((each) => each.id === id);
  if (!example) return undefined;
  // An example has a second position if its first needs partners, or a colour that two players lack.
  const taught = (solo && example.solo) || example.position;
  const position = taught.replace(
    /(\w):([\d,]+)(\*?) /g,
    (_all, colour: Seat, list: string, free) => {
      if (!sides.flat().includes(colour)) return "";
      const places = list.split(",").map(Number);
      const spare = places.includes(HOME) ? HOME : WAITING;
      return `${colour}:${Array.from({ length: pieces }, (_, at) => places[at] ?? spare)}${free} `;
    },
  );
  const hasPiecesHome = position.includes(`${HOME}`);
  const captured =
    needs_capture && hasPiecesHome ? ` captured=${sides.map((side) => side.join(""))}` : "";
  return { ...example, position: position + captured };
}
