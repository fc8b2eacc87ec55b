<script lang="ts">
  import { untrack } from "svelte";
  import type { LogEntry } from "../../board/presenter";
  import { t } from "../../i18n/i18n.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";
  import type { Table } from "./table.svelte";

  const { table, entry, onclick }: { table: Table; entry: LogEntry; onclick: () => void } =
    $props();

  // Only its own last move can change an entry, so the others are not worded again as the log grows.
  const last = $derived(table.log[entry.end - 1]);
  const moves = $derived(last ? untrack(() => table.log.slice(entry.start, entry.end)) : []);
  const [heading, ...notes] = $derived(table.presenter.narrate(moves, table.seating));
</script>

<li>
  <button type="button" title={t("replay")} {onclick}>
    <SeatMark seat={entry.seat} near={entry.seat === table.view.near} />
    <span>
      <span class="heading">{heading}</span>
      {#if table.view.stood_in.includes(entry.end - 1)}
        <span class="note soft">{t("played-by-stand-in")}</span>
      {/if}
      {#each notes as note, index (index)}
        <span class="note soft">{note}</span>
      {/each}
    </span>
  </button>
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
    align-items: center;
    width: 100%;
    min-height: 44px;
    padding: 0.35rem 0.6rem;
    outline-offset: -3px;
    font-size: 1rem;
    line-height: 1.25;
    text-align: start;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--glow);
    }
  }

  .heading {
    font-weight: 600;
  }

  .note {
    display: block;
    font-size: 0.92rem;
  }
</style>
