<script lang="ts">
  import Tally from "../../board/Tally.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { LiveTable } from "../module";
  import Ending from "./Ending.svelte";
  import type { Scene } from "./presenter";
  import { boardOf, scores } from "./standing";

  const { table }: { table: LiveTable<Scene> } = $props();
  const { view, seating } = $derived(table);
</script>

<Tally
  scores={scores(boardOf(view.game).holdings, seating)}
  unit={t(view.result?.resigned ? "unit-shells-held" : "unit-shells")}
/>
{#if !view.result?.resigned}
  <Ending move={table.log.at(-1)} {seating} />
{/if}
