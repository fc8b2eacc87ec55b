import { shortName } from "../browser/names";
import { seatingOf } from "../games";
import type { Outline } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";
import { resultTitle } from "./result";

/** Whether this is the host, and no other device has a seat. */
export function isAloneAsHost(view: Outline): boolean {
  const seating = seatingOf(view);
  return view.host && !view.game.seats.some((seat) => seating.isRemote(seat));
}

/** Whether this player is the host or has a seat. */
export const isMember = ({ host, seats }: Outline): boolean =>
  host || Object.values(seats).some((each) => each?.kind === "person" && each.here);

export const nameOrSomeone = (name?: string | null): string =>
  name ? shortName(name) : t("name-someone");

/** The name of whoever made the table. */
export function hostsName(view: Outline): string {
  const seating = seatingOf(view);
  return seating.host ? seating.player(seating.host) : t("name-someone");
}

/** Whose turn it is, unless the game cannot go on without someone else. */
export function whoIsAwaited(view: Outline): string {
  const [{ waiting_for: seats, game }, seating] = [view, seatingOf(view)];
  if (view.paused) return t("paused");
  const other = seats.find((seat) => seating.isRemote(seat));
  if (seats.some((seat) => seating.open.includes(seat))) {
    const name = !view.challenge?.declined && view.challenge?.name;
    return name ? t("waiting-for", { name: shortName(name) }) : t("waiting-for-guests");
  }
  if (other && (seats.length > 1 || other !== game.turn?.seat)) {
    return t("waiting-for", { name: seating.personally(other) });
  }
  return game.turn ? seating.whoseTurn(game.turn.seat) : "";
}

/** How a game stands for this player, in a few words. */
export function standing(view: Outline): string {
  const [{ call, result, offered_by, challenge }, seating] = [view, seatingOf(view)];
  if (result) return resultTitle(result, seating);
  if (view.unseated) return t("listed-unseated");
  if (call === "challenge") return t("challenge-from", { name: hostsName(view) });
  if (call === "declined") return t("rematch-declined", { name: nameOrSomeone(challenge?.name) });
  if (call === "rematch")
    return t("rematch-wanted", { name: seating.personally(offered_by ?? "") });
  if (challenge) return t("challenge-unanswered");
  if (view.deserted && isMember(view)) return t("someone-left");
  if (call === "takeback") return t("push-takeback");
  return call === "turn" ? t("turn-yours") : whoIsAwaited(view);
}
