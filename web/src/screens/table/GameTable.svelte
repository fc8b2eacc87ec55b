<!-- Hands a table to its game's components. -->
<script lang="ts" module>
  import type { Snippet } from "svelte";

  /** Lays out a board and its controls in place of the usual table. */
  export type Frame = Snippet<[board: Snippet, controls?: Snippet]>;
</script>

<script lang="ts">
  import PachisiTable from "../../games/pachisi/PachisiTable.svelte";
  import type { Scene as PachisiScene } from "../../games/pachisi/presenter";
  import PallanguzhiTable from "../../games/pallanguzhi/PallanguzhiTable.svelte";
  import type { Scene as PallanguzhiScene } from "../../games/pallanguzhi/presenter";
  import type { Table } from "./table.svelte";

  const { table, frame }: { table: Table<unknown>; frame?: Frame } = $props();
</script>

{#if table.view.game.board.game === "pachisi"}
  <PachisiTable table={table as Table<PachisiScene>} {frame} />
{:else}
  <PallanguzhiTable table={table as Table<PallanguzhiScene>} {frame} />
{/if}
