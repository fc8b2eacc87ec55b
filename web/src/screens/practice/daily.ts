import type { Puzzle } from "../../generated/protocol";
import { link, RETRY_MS, willPass } from "../../net/link";
import { today } from "../../net/practice";

let known: { day: number; puzzle: Puzzle } | undefined;

/** Today, if this is today's puzzle. A link holds only a position, so the service is asked for that. */
export async function dayOf(puzzle: Puzzle, signal: AbortSignal): Promise<number | undefined> {
  const day = today();
  while (known?.day !== day) {
    const reply = await link.request({ type: "puzzle", pick: { by: "daily", day } }, { signal });
    if (reply.type !== "refused") known = { day, puzzle: reply.puzzle };
    else if (willPass(reply.refusal)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    else return undefined;
  }
  const { rules, position } = known.puzzle;
  return rules === puzzle.rules && position === puzzle.position ? day : undefined;
}
