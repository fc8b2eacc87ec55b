/** A game's best moment: the capture that cost its victim most, or else the longest turn. */

import type { Moment } from "../../../board/presenter";
import type { Seating } from "../../../board/seating";
import type { Move, Seat } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import { hopsBetween } from "../board/geometry";
import { stepsOf } from "../board/scene";

type Measured = Moment & { squares: number };

/** A turn shorter than one high throw is nothing to remember. */
const SHORTEST_RUN = 10;

const greatest = (moments: Measured[]): Measured | undefined =>
  moments.filter(({ squares }) => squares > 0).sort((a, b) => b.squares - a.squares)[0];

function captures(log: Move[], seating: Seating): Measured[] {
  return log.flatMap((move, index) =>
    stepsOf(move).flatMap((step) => {
      if (step.type !== "captured") return [];
      const [seat, squares] = [move.seat, step.from];
      const names = () => ({ name: seating.name(step.by), victim: seating.name(step.colour) });
      const words = () => t("moment-capture", { ...names(), squares });
      // The moment begins with the throw.
      return { seat, start: Math.max(0, index - 1), end: index + 1, squares, words };
    }),
  );
}

function turns(log: Move[], seating: Seating): Measured[] {
  const all: Omit<Measured, "words">[] = [];
  for (const [index, move] of log.entries()) {
    if (all.at(-1)?.seat !== move.seat)
      all.push({ seat: move.seat, start: index, end: 0, squares: 0 });
    const turn = all.at(-1);
    const step = stepsOf(move).find((each) => each.type === "advanced");
    if (turn && step) turn.squares += hopsBetween(step.from, step.to).length;
    if (turn) turn.end = index + 1;
  }
  return all.map((turn) => ({
    ...turn,
    words: () => t("moment-run", { name: seating.name(turn.seat), squares: turn.squares }),
  }));
}

export function bestMoment(log: Move[], seats: Seat[], seating: Seating): Moment | undefined {
  const isTheirs = ({ seat }: Measured): boolean => seats.includes(seat);
  const runs = turns(log, seating).filter(({ squares }) => squares >= SHORTEST_RUN);
  return greatest(captures(log, seating).filter(isTheirs)) ?? greatest(runs.filter(isTheirs));
}
