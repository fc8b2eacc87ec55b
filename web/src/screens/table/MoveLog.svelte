<!-- The moves so far, latest first. Each can be replayed. -->
<script lang="ts">
  import { type LogEntry, logEntries } from "../../board/presenter";
  import { t } from "../../i18n/i18n.svelte";
  import LogLine from "./LogLine.svelte";
  import type { Table } from "./table.svelte";

  const PAGE = 20;

  const { table, onreplay }: { table: Table; onreplay?: () => void } = $props();
  const entries = $derived(logEntries(table.log, table.presenter));
  let shown = $state(PAGE);

  function showEarlier(): void {
    shown += 4 * PAGE;
    void table.fetchEarlier();
  }

  function replay({ start, end }: LogEntry): void {
    onreplay?.();
    void table.replay(start, end);
  }
</script>

<div class="scroller">
  <ul>
    {#each entries.slice(-shown).reverse() as entry (entry.start)}
      <LogLine {table} {entry} onclick={() => replay(entry)} />
    {/each}
  </ul>
  {#if entries.length === 0}
    <p class="soft">{t("no-moves-yet")}</p>
  {:else if entries.length > shown || table.skipped > 0}
    <button type="button" class="button quiet" onclick={showEarlier}>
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

  p {
    padding: 0 0.6rem;
  }
</style>
