<script lang="ts" generics="Scene">
  import { t } from "../i18n/i18n.svelte";
  import type { Table } from "../screens/table/table.svelte";
  import Dialog from "../ui/Dialog.svelte";

  const { table, onclose }: { table: Table<Scene>; onclose: () => void } = $props();
  const { game, result } = $derived(table.view);
</script>

<Dialog title={t("position-in-words")} {onclose} read>
  {#each table.presenter.spellOut(game, table.seating) as line, index (index)}
    <p>{line}</p>
  {/each}
  {#if game.turn && !result}
    <p>{table.seating.whoseTurn(game.turn.seat)}</p>
  {/if}
</Dialog>
