<!-- Every seat, with partners together. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import type { Table } from "../table.svelte";
  import SeatRow from "./SeatRow.svelte";

  interface Props {
    table: Table;
    /** A seat's buttons, given the id of the words that describe it. */
    actions: Snippet<[Seat, string]>;
  }

  const { table, actions }: Props = $props();
  const { sides, seats } = $derived(table.view.game);
  const partnered = $derived(sides.length < seats.length);
</script>

<div class="sides column">
  {#each partnered ? sides : [seats] as group (group.join())}
    <div class="side">
      {#if partnered}
        <p class="soft">{t("partners", { names: table.seating.sideName(group) })}</p>
      {/if}
      <ul>
        {#each group as seat (seat)}
          <SeatRow {table} {seat}>
            {#snippet children(described)}
              {@render actions(seat, described)}
            {/snippet}
          </SeatRow>
        {/each}
      </ul>
    </div>
  {/each}
</div>

<style>
  .sides {
    gap: 0.5rem;
  }

  .side {
    padding: 0.2rem min(0.8rem, 2.5vw);
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--panel);
  }

  p {
    padding-top: 0.3rem;
    font-size: 0.92rem;
    text-align: start;
  }
</style>
