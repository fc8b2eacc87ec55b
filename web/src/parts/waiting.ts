import { seatingOf } from "../games";
import type { TableView } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";

/** Whether this is the host, and no other device has a seat. */
export function isAloneAsHost(view: TableView): boolean {
  const seating = seatingOf(view);
  return view.host && !view.game.seats.some((seat) => seating.isRemote(seat));
}

/** Whose turn it is, unless the game cannot go on without someone else. */
export function whoIsAwaited(view: TableView): string {
  const [{ waiting_for: seats, game }, seating] = [view, seatingOf(view)];
  const other = seats.find((seat) => seating.isRemote(seat));
  if (seats.some((seat) => seating.open.includes(seat))) return t("waiting-for-guests");
  if (other && (seats.length > 1 || other !== game.turn?.seat)) {
    return t("waiting-for", { name: seating.personally(other) });
  }
  return game.turn ? seating.whoseTurn(game.turn.seat) : "";
}
