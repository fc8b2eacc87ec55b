<!-- The moves so far, latest first. Each can be replayed. -->
<script lang="ts" generics="Scene">
  import { t } from "../i18n/i18n.svelte";
  import SeatMark from "../ui/SeatMark.svelte";
  import { type LogEntry, logEntries } from "./presenter";
  import type { Table } from "./table.svelte";

  const PAGE = 30;

  const { table, onreplay }: { table: Table<Scene>; onreplay?: () => void } = $props();
  const entries = $derived(logEntries(table.log, table.presenter));
  let shown = $state(PAGE);

  function replay({ start, end }: LogEntry): void {
    onreplay?.();
    void table.replay(start, end);
  }
</script>

<div class="scroller">
  <ol reversed start={entries.length}>
    {#each entries.slice(-shown).reverse() as entry (entry.start)}
      {const moves = $derived(table.log.slice(entry.start, entry.end))}
      {const [heading, ...notes] = $derived(table.presenter.narrate(moves, table.seating))}
      <li>
        <button type="button" class="entry" title={t("replay")} onclick={() => replay(entry)}>
          <SeatMark seat={entry.seat} near={entry.seat === table.view.near} />
          <span>
            <span class="heading">{heading}</span>
            {#each notes as note, index (index)}
              <span class="note soft">{note}</span>
            {/each}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if entries.length === 0}
    <p class="soft">{t("no-moves-yet")}</p>
  {:else if entries.length > shown}
    <button type="button" class="button quiet" onclick={() => (shown += 4 * PAGE)}>
      {t("earlier-moves")}
    </button>
  {/if}
</div>

<style>
  .scroller {
    min-height: 0;
    overflow-y: auto;
    scrollbar-color: var(--edge) transparent;
    scrollbar-width: thin;
  }

  ol {
    list-style: none;
  }

  li {
    border-top: 1px solid var(--line);
  }

  .entry {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
    align-items: center;
    width: 100%;
    min-height: 44px;
    padding: 0.35rem 0.6rem;
    font-size: 1rem;
    line-height: 1.25;
    text-align: start;
    outline-offset: -3px;
  }

  @media (hover: hover) {
    .entry:hover {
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

  p {
    padding: 0 0.6rem;
  }
</style>
