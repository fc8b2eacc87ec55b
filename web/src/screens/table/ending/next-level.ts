/** When to offer another level: after a run of wins against one, or of losses. */

import { LEVELS } from "../../../board/seating";
import { seatingOf } from "../../../games";
import type { Listed, TableId, TableView } from "../../../generated/protocol";
import { fortuneOf } from "../../../lists/result";

export const RUN = 3;

export interface Offer {
  level: string;
  way: "up" | "down";
}

/** The one level that this device played against, if it played nobody else. */
export function levelFaced(view: TableView): string | undefined {
  const seating = seatingOf(view);
  const own = seating.ownSide;
  if (!own || view.shared) return undefined;
  const levels = view.game.seats
    .filter((seat) => !own.includes(seat))
    .map((seat) => seating.level(seat));
  return new Set(levels).size === 1 ? levels[0] : undefined;
}

/** `finished` is the device's games, latest first. An offer goes only with the latest of its run. */
export function offerAfter(table: TableId, finished: Listed[]): Offer | undefined {
  const last = finished.find((each) => each.table === table)?.view;
  const level = last && levelFaced(last);
  if (!last || !level) return undefined;
  const run = finished
    .filter(
      ({ view }) => view.game.board.game === last.game.board.game && levelFaced(view) === level,
    )
    .slice(0, RUN);
  if (run.length < RUN || run[0]?.table !== table) return undefined;
  const all = (fortune: string): boolean =>
    run.every(({ view }) => view.result && fortuneOf(view.result, seatingOf(view)) === fortune);
  const step = all("won") ? 1 : all("lost") ? -1 : 0;
  const next = step === 0 ? undefined : LEVELS[LEVELS.indexOf(level) + step];
  return next ? { level: next, way: step > 0 ? "up" : "down" } : undefined;
}
