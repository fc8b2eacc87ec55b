import type { Seating } from "../../../board/seating";
import { seatingOf } from "../../../games";
import type { TableView } from "../../../generated/protocol";
import { type Phrase, t } from "../../../i18n/i18n.svelte";

/** The thing most worth telling in a change at the table that is not a move. */
export function newsOf(before: TableView, after: TableView): Phrase | undefined {
  const [was, is] = [seatingOf(before), seatingOf(after)];
  if (before.keys && !after.keys) return () => t("news-unseated");
  if (!before.keys && after.keys) return undefined;
  if (after.takeback?.declined && !before.takeback?.declined) return () => t("news-move-stands");
  if (
    after.takeback &&
    before.can_undo &&
    is.isHere(after.takeback.seat) &&
    !after.takeback.declined
  ) {
    return () => t("news-takeback-asked");
  }
  if (before.slow !== after.slow) return () => t(after.slow ? "news-slow" : "news-for-now");
  for (const seat of after.game.seats) {
    const about = (key: string, seating: Seating) => () => t(key, { name: seating.player(seat) });
    const [earlier = 0, count = 0] = [before, after].map(({ clock }) => clock?.lapses[seat]);
    if (count > earlier) {
      return is.isHere(seat)
        ? () => t("news-own-lapse", { turns: count })
        : about("news-lapse", is);
    }
    if (is.isRemote(seat) && was.open.includes(seat)) return about("news-sat-down", is);
    if (was.isRemote(seat) && is.open.includes(seat)) return about("news-seat-open", was);
    if (!was.hasResigned(seat) && is.hasResigned(seat)) {
      return () => t("result-resigned", { name: is.personally(seat) });
    }
    if (was.isStoodInFor(seat) === is.isStoodInFor(seat) || is.open.includes(seat)) continue;
    if (is.isRemote(seat)) return about(is.isStoodInFor(seat) ? "news-stood-in" : "news-back", is);
    if (was.isStoodInFor(seat)) return () => t("news-welcome-back");
  }
  return undefined;
}
