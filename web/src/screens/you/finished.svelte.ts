import type { Listed, Refusal } from "../../generated/protocol";
import { isRemoved } from "../../lists/removals.svelte";
import { link } from "../../net/link";

/** The player's finished games, the latest first, fetched a page at a time. */
export class Finished {
  #listed: Listed[] | undefined = $state.raw();
  readonly tables: Listed[] | undefined = $derived(
    this.#listed?.filter(({ table }) => !isRemoved(table)),
  );
  hasMore: boolean = $state(false);
  refusal: Refusal | undefined = $state.raw();

  fetch = async (): Promise<void> => {
    this.hasMore = false;
    const reply = await link.request({ type: "finished", skip: this.tables?.length ?? 0 });
    if (reply.type === "refused") {
      this.refusal = reply.refusal;
      return;
    }
    const known = this.#listed ?? [];
    // A game that ended meanwhile pushes one from the last page onto this one.
    const fresh = reply.tables.filter(({ table }) => !known.some((each) => each.table === table));
    [this.#listed, this.hasMore] = [[...known, ...fresh], reply.more];
  };
}
