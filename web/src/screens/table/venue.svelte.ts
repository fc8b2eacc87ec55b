import { onMount } from "svelte";
import { gatheringLink, tableLink, wallLink } from "../../browser/links";
import { settings } from "../../browser/settings.svelte";
import { redirect, visit } from "../../browser/visits.svelte";
import type { GatheringId, TableId } from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import { pairingResult } from "../../lists/decided";
import { type Gathering, gatheringAt, straightThere } from "../../net/gathering.svelte";
import type { Table } from "./table.svelte";

/** How long a contest's result is shown before the next game takes its place. */
const RESULT_MS = 5000;
/** The next game's clock is running, so the last move of this one is not watched for longer. */
const LAST_MOVE_MS = 6000;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The gathering that a table was made in. A component makes this as it is made. */
export class Venue {
  readonly #table: Table;
  readonly #gathering: Gathering;
  readonly #visit = visit();
  #resultShownAt: number | undefined;

  constructor(table: Table, id: GatheringId) {
    [this.#table, this.#gathering] = [table, gatheringAt(id)];
    onMount(() => this.#gathering.use({ detail: "summons", usher: (next) => this.#usher(next) }));
    $effect(() => {
      if (table.view.result && !table.showing) this.#resultShownAt ??= performance.now();
    });
  }

  /** The way back to the gathering or its wall, unless this player may not see it. */
  get link(): string | undefined {
    const { id, key, refusal } = this.#gathering;
    const { from } = this.#visit;
    if (refusal) return undefined;
    return from?.startsWith(wallLink(id)) || from?.startsWith(gatheringLink(id))
      ? from
      : gatheringLink(id, key);
  }

  /** Another table at which the player is wanted. */
  get next(): TableId | undefined {
    const table = this.#gathering.summons?.table;
    return table === this.#table.id ? undefined : table;
  }

  /** Which game of the contest this is, and how its pairing stands. */
  get leg(): string | undefined {
    const { table, leg } = this.#gathering.summons ?? {};
    if (!leg || table !== this.#table.id) return undefined;
    const { round, game, games, totals } = leg;
    if (game > games) return t("leg-decider");
    if (totals) return t("leg-second", { own: totals[0], other: totals[1] });
    return t(games > 1 ? "leg-first" : "leg-only", { round });
  }

  /** Who has won the pairing, if this was its last game, or else that it goes on. */
  get pairing(): string | undefined {
    const { decided, summons } = this.#gathering;
    if (decided?.table === this.#table.id) return pairingResult(decided);
    return summons?.leg && summons.leg.game > 1 && this.next ? t("result-of-one-game") : undefined;
  }

  async #usher(next: TableId): Promise<void> {
    const { view, shown, id } = this.#table;
    if (next === id) return;
    if (!view.refereed || !view.keys) return straightThere(next);
    await Promise.race([shown, wait(LAST_MOVE_MS)]);
    if (visit() === this.#visit) this.#table.catchUp();
    const seenFor = performance.now() - (this.#resultShownAt ?? performance.now());
    await wait((settings.speed === "instant" ? RESULT_MS / 5 : RESULT_MS) - seenFor);
    if (this.next !== next) return;
    // Back then leads to the gathering, and not through every game.
    if (visit() === this.#visit) redirect(tableLink(next));
    else straightThere(next);
  }
}
