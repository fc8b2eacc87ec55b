/** A move's name, which says what it does. The step numbers are on no square, so it gives none. */

import type { Advance, PachisiBoard, Place } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import { standApart } from "../board/stacks";
import { CASTLES, HOME, WAITING } from "../generated";

/** What a move does, captures apart. */
export function effectOf({ from, to }: { from: Place; to: Place }): string {
  if (to === HOME) return "home";
  if (from === WAITING) return "enter";
  if (to < from) return "round-again";
  if (CASTLES.includes(to)) return "castle";
  return "move";
}

/** Where a piece stands among those of its colour that are on their way, if there are others. */
function rankOf(from: Place, { colours, moves_for }: PachisiBoard): string | undefined {
  const pieces = colours.find(({ colour }) => colour === moves_for)?.pieces ?? [];
  const out = [...new Set(pieces)].filter((place) => !standApart(place)).sort((a, b) => b - a);
  if (out.length < 2) return undefined;
  return from === out.at(-1) ? "back" : ["front", "second", "third"][out.indexOf(from)];
}

export function moveTitle(move: Advance, board: PachisiBoard): string {
  const [victim] = move.victims;
  if (victim) return t("effect-capture", { victim: t(`seat-${victim}`), count: move.captures });
  const effect = effectOf(move);
  const rank = effect === "move" && board.advances.length > 1 && rankOf(move.from, board);
  return t(rank ? `effect-move-${rank}` : `effect-${effect}`);
}
