<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { LogEntry } from "../../board/presenter";
  import SeatSign from "../../board/SeatSign.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { Table } from "./table.svelte";

  const { table, entry, onclick }: { table: Table; entry: LogEntry; onclick: () => void } =
    $props();

  // Only its own last move can change an entry, so the others are not worded again as the log grows.
  const last = $derived(table.log[entry.end - 1]);
  const moves = $derived(last ? untrack(() => table.log.slice(entry.start, entry.end)) : []);
  const [heading, ...notes] = $derived(table.presenter.narrate(moves, table.seating, "shown"));
  const [spoken] = $derived(table.presenter.narrate(moves, table.seating, "spoken"));

  function point(): void {
    table.recalled = moves;
  }

  function leave(): void {
    if (table.recalled === moves) table.recalled = [];
  }

  onDestroy(leave);
</script>

<li>
  <button
    type="button"
    title={t("replay")}
    {onclick}
    onpointerenter={point}
    onpointerleave={leave}
    onfocus={point}
    onblur={leave}
  >
    <SeatSign seating={table.seating} seat={entry.seat} />
    <span class="words">
      <span class="heading">{heading}</span>
      {#if spoken !== heading}
        <span class="unseen">{spoken}</span>
      {/if}
      {#if table.view.stood_in.includes(table.skipped + entry.end - 1)}
        <span class="note soft">{t("played-by-stand-in")}</span>
      {/if}
      {#each notes as note, index (index)}
        <span class="note soft">{note}</span>
      {/each}
    </span>
    <table.module.Sketch board={table} {moves} />
  </button>
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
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

  .words {
    position: relative;
  }

  .heading {
    font-weight: 600;
  }

  .note {
    display: block;
    font-size: 0.92rem;
  }
</style>
