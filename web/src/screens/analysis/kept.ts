/** What the browser keeps of an analysis board. Later releases must read it. */

import { recall, remember } from "../../browser/storage";

export interface KeptBoard {
  /** Each line as a packed record. */
  lines: string[];
  chosen: number;
  depth: number;
}

export function boardIn({ lines, chosen, depth }: Record<string, unknown>): KeptBoard | undefined {
  if (!Array.isArray(lines) || lines.length === 0) return undefined;
  return { lines: lines.map(String), chosen: Number(chosen) || 0, depth: Number(depth) || 0 };
}

export const boardOfOneLine = (line: string, depth = 0): KeptBoard => ({
  lines: [line],
  chosen: 0,
  depth,
});

/** This stands in for storage that the browser refuses. */
let latest: KeptBoard | undefined;

export const ownBoard = (): KeptBoard | undefined => boardIn(recall("board")) ?? latest;

export const ownBoardHasMoves = (): boolean => recall("board").hasMoves === true;

export function keepOwnBoard(board: KeptBoard, hasMoves: boolean): void {
  latest = board;
  remember("board", { ...board, hasMoves });
}
