/** The words under a board's picture, which say what the drawing cannot. */

import type { Seating } from "../board/seating";
import { moduleOf } from "../games";
import type { GameView } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";
import { type Ending, notesOn } from "../lists/result";

/** A game with a result is over, although someone would have been next if it was cut short. */
export function captionOf(pictured: Ending | { game: GameView }, seating: Seating): string[] {
  const { game } = pictured;
  const module = moduleOf(game);
  if ("result" in pictured && pictured.result)
    return [module.progress(game, seating, true), ...notesOn(pictured, seating)];
  if (!game.turn) return [module.progress(game, seating, true)];
  const { seat } = game.turn;
  // "Your turn" would not say which colour that is.
  const mover = seating.byColour
    ? t("turn-of", { name: seating.name(seat) })
    : seating.whoseTurn(seat);
  return [mover, ...(module.pending?.(game) ?? []), module.progress(game, seating, false)];
}
