import type { TableId } from "../../../generated/protocol";
import { link } from "../../../net/link";
import type { Table } from "../table.svelte";

/** How a finished game's rematch stands. A component makes this as it is made. */
export class Rematch {
  /** Only the next table knows whether it is still an offer. */
  stage: "offered" | "begun" | undefined = $state();
  /** The next table, if the player should be told of it. A muted person's offer is in no list. */
  news: TableId | undefined = $state();

  constructor(table: Table) {
    const next = $derived(table.view.rematch?.table);
    const isMember = $derived(table.view.keys !== null);
    $effect(() => {
      [this.stage, this.news] = [undefined, isMember ? undefined : next];
      if (!next || !isMember) return;
      const sought = next;
      void link.request({ type: "overview" }).then((reply) => {
        if (reply.type !== "overview" || sought !== next) return;
        const listed = reply.tables.find((each) => each.table === sought);
        [this.stage, this.news] = [listed?.view.offered_by ? "offered" : "begun", listed?.table];
        // Whoever sees the offer here needs no notification of it.
        if (listed?.view.call && !document.hidden)
          void link.request({ type: "seen", table: sought });
      });
    });
  }
}
