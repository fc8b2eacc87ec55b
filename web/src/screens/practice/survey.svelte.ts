import { onMount } from "svelte";
import type { Judgement, Refusal, TableId, Unreviewed } from "../../generated/protocol";
import { link, RETRY_MS, willPass } from "../../net/link";
import { keepReview, type Practice, practise } from "../../net/practice";

/** The player's practice, which grows as their latest games are reviewed one at a time. */
export class Survey {
  practice: Practice | undefined = $state.raw();
  refusal: Refusal | undefined = $state.raw();

  /** A component makes this as it is made, and it goes on until that goes. */
  constructor() {
    onMount(() => {
      const leaving = new AbortController();
      void this.#follow(leaving.signal);
      return () => leaving.abort();
    });
  }

  /** Each game is tried once, so that one which cannot be reviewed holds up no other. */
  async #follow(signal: AbortSignal): Promise<void> {
    const skip: TableId[] = [];
    while (!signal.aborted) {
      const reply = await practise({ type: "survey", skip });
      if (signal.aborted) return;
      const game = reply.type === "practice" && reply.unreviewed;
      if (reply.type === "practice") this.practice = reply;
      const refusal =
        reply.type === "refused" ? reply.refusal : game && (await review(game, signal));
      if (refusal && willPass(refusal)) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        continue;
      }
      if (refusal) this.refusal = refusal;
      if (!game) return;
      skip.push(game.table);
    }
  }
}

async function review(
  { table, game, rules, position, actions, seats }: Unreviewed,
  signal: AbortSignal,
): Promise<Refusal | undefined> {
  // A review that is resent gives its first parts again.
  const own = new Map<number, Judgement>();
  const part = ({ judgements }: { judgements: Judgement[] }): void => {
    for (const each of judgements) if (seats.includes(each.seat)) own.set(each.index, each);
  };
  const reviewed = await link.request(
    { type: "review", game, rules, position, actions },
    { signal, part },
  );
  if (reviewed.type === "refused") return reviewed.refusal;
  part(reviewed);
  const kept = await keepReview(table, [...own.values()]);
  return kept.type === "refused" ? kept.refusal : undefined;
}
