<script lang="ts">
  import Tally from "../../../board/Tally.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import type { LiveTable } from "../../module";
  import Ending from "../board/Ending.svelte";
  import type { Scene } from "../board/presenter";
  import { boardOf, scores } from "../words/standing";

  const { table }: { table: LiveTable<Scene> } = $props();
  const { view, seating } = $derived(table);
  const isCutShort = $derived(view.result?.resigned || view.result?.stopped);
</script>

<Tally
  scores={scores(boardOf(view.game).holdings, seating)}
  unit={t(isCutShort ? "unit-shells-held" : "unit-shells")}
/>
{#if !isCutShort}
  <Ending move={table.log.at(-1)} {seating} />
{/if}
