import type { BoardController } from "../../board/controller.svelte";
import type { Advance } from "../../generated/protocol";
import type { Path, Scene } from "./presenter";
import { boardOf } from "./standing";

export interface OpenMoves {
  /** The moves that someone here can make now. */
  open: (Advance & Path)[];
  /** The action of the one that is being pointed at, or else advised. */
  pointed: string | undefined;
}

export function openMoves(board: BoardController<Scene>): OpenMoves {
  const { moves_for: colour, advances } = boardOf(board.view.game);
  const open = board.canAct && colour ? advances.map((move) => ({ ...move, colour })) : [];
  const wanted = board.pointed.value ?? board.advice.value;
  return { open, pointed: open.find(({ action }) => action === wanted)?.action };
}
