/** An analysis board as text, which is how it is kept and shared. */

import { boardLink } from "../../browser/links";
import { pack, unpackText } from "../../browser/packing";
import type { GameKind, GameView } from "../../generated/protocol";
import type { Setback } from "../../i18n/refusals";
import { packStart, readPacked } from "../../study/records";

export interface Board {
  game: GameKind;
  rules: string;
  /** With no position, it starts from the opening. */
  position?: string;
  /** Each line's actions from the start, with spaces between them. */
  lines: string[];
  /** The line on the board, and how many of its moves are. */
  line: string;
  depth: number;
}

export const lineOf = (moves: { action: string }[]): string =>
  moves.map(({ action }) => action).join(" ");

export const startOf = ({ board, rules, position }: GameView) => ({
  game: board.game,
  rules,
  position,
});

export const NO_MOVES = { lines: [""], line: "", depth: 0 };

export const beginsWith = (line: string, start: string): boolean =>
  start === "" || `${line} `.startsWith(`${start} `);

/** Leaves out each line that another repeats or carries further. */
export function distinct(lines: string[]): string[] {
  const unique = [...new Set(lines)];
  return unique.filter((line) => !unique.some((it) => it !== line && beginsWith(it, line)));
}

/** The other lines come last, so that a page which knows nothing of them still opens the link. */
export function linkTo(board: Board): string {
  const { lines, line, depth } = board;
  const all = lines.length > 1 ? pack(lines.join("\n")) : undefined;
  return boardLink(packStart(board, [line]), depth, all);
}

export async function boardInLink(
  packed: string,
  depth: number,
  packedLines?: string,
): Promise<Board | Setback> {
  const read = await readPacked(packed);
  if (read.type === "refused") return read.refusal;
  const line = lineOf(read.moves);
  const lines = packedLines ? unpackText(packedLines)?.split("\n") : [line];
  return lines ? { ...startOf(read.start), lines, line, depth } : { code: "cut-link" };
}
