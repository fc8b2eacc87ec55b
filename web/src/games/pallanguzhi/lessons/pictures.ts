/** The guide's examples, fitted to the rule set in force. */

import type { PallanguzhiBoard } from "../../../generated/protocol";
import type { Example } from "../../module";
import lessons from "./lessons.json";

/**
 * The cups and actions of each example in a game of rounds. None lifts or captures a middle cup, so
 * each plays with kasis or without. `K` is an empty cup or a kasi's one shell, and `P` is one short
 * of a pasu.
 */
const IN_ROUNDS: Record<string, [cups: string, actions: string[], fields?: string]> = {
  next: ["2,1,2,1,1,1,1/1,0,0,1,2,1,2", ["5"]],
  beyond: ["1,0,1,1,2,1,1/0,8,1,1,0,0,2", ["5"]],
  "move-again": ["1,0,1,1,2,1,1/0,8,1,1,0,0,2", ["5", "1"]],
  pasu: ["2,1,2,1,3,P,1/P,0,0,1,2,1,2", ["5"]],
  passes: ["2,0,1,K,1,1,0/0,0,0,K,0,0,0", ["5", "1"]],
  "kasi-stop": ["2,1,1,7,2,1,2/1,2,1,5,1,2,1", ["1"]],
  "kasi-claim": ["1,1,0,7,2,1,2/1,2,1,5,1,2,1", ["1"]],
  "kasi-share": ["0,0,0,7,1,0,0/5,0,0,6,0,2,0", ["5"], " claims=S,SN"],
  rounds: ["0,0,0,K,1,0,0/5,0,0,K,0,2,0", ["5"]],
};

const sum = (numbers: (number | null)[]): number =>
  numbers.reduce((total: number, each) => total + (each ?? 0), 0);

function unfitted(id: string, board: PallanguzhiBoard): (typeof IN_ROUNDS)[string] | undefined {
  if (board.rules.preset === "traditional") return IN_ROUNDS[id];
  const step = lessons.standard.steps.find((each) => each.id === id);
  return step && [step.position.split(" ")[0] ?? "", step.actions];
}

/** The stores share whatever is not in the cups. */
export function pictureOf(id: string, board: PallanguzhiBoard): Example | undefined {
  const [written, actions, fields = ""] = unfitted(id, board) ?? [];
  if (!written || !actions) return undefined;
  const cups = written
    .replaceAll("K", board.kasis.length > 0 ? "1" : "0")
    .replaceAll("P", `${board.pasu_shells - 1}`);
  const stored = sum([...board.cups, ...board.stores]) - sum(cups.split(/\D/).map(Number));
  // North is left too few for a whole row, so that the example of a new round closes some cups.
  const north = id === "rounds" ? 4 * board.rules.shells : Math.floor(stored / 2);
  return { id, position: `${cups} ${stored - north},${north} S${fields}`, actions };
}
