<script lang="ts">
  import Tally from "../../board/Tally.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { LiveTable } from "../module";
  import { type Scene, stepsOf } from "./presenter";
  import { boardOf, scores } from "./standing";
  import { explain } from "./words";

  const { table }: { table: LiveTable<Scene> } = $props();
  const { view, seating } = $derived(table);
  const endings = $derived(
    stepsOf(table.log.at(-1)).filter(
      (step) =>
        step.type === "round-ended" ||
        (step.type === "game-ended" && step.reason === "cannot-fill"),
    ),
  );
</script>

<Tally
  scores={scores(boardOf(view.game).holdings, seating)}
  unit={t(view.result?.resigned ? "unit-shells-held" : "unit-shells")}
/>
{#if !view.result?.resigned}
  <p class="soft">{endings.map((step) => explain(step, seating)).join(" ")}</p>
{/if}
