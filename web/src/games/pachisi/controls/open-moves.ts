import type { BoardController } from "../../../board/controller.svelte";
import type { Advance } from "../../../generated/protocol";
import type { Path, Slot } from "../board/geometry";
import type { Scene } from "../board/scene";
import { CHALKS } from "../board/threads";
import { boardOf } from "../words/standing";

export interface OpenMove extends Advance, Path {
  /** The piece that would move. */
  slot: Slot | undefined;
  /** The colour in which it is drawn, on the cloth and on its button. */
  chalk: string | undefined;
}

export interface OpenMoves {
  /** The moves that someone here can make now. */
  open: OpenMove[];
  /** The action of the one that is being pointed at, or else advised. */
  pointed: string | undefined;
}

export function openMoves(board: BoardController<Scene>): OpenMoves {
  const { moves_for: colour, advances } = boardOf(board.view.game);
  if (!board.canAct || !colour) return { open: [], pointed: undefined };
  const own = board.playback.scene.pieces.filter((piece) => piece.colour === colour);
  const open = advances.map((move, index) => ({
    ...move,
    colour,
    slot: own.findLast(({ place }) => place === move.from)?.slot,
    chalk: CHALKS[index],
  }));
  const wanted = board.pointed.value ?? board.advice.value;
  return { open, pointed: open.find(({ action }) => action === wanted)?.action };
}

/** How strongly a move is drawn. The others fade while one is pointed at. */
export const strengthOf = ({ action }: OpenMove, pointed: string | undefined): number =>
  pointed === undefined || pointed === action ? 1 : 0.3;
