<!-- Why a round or the game ended, and where the kasis went. -->
<script lang="ts">
  import type { Seating } from "../../../board/seating";
  import type { Move } from "../../../generated/protocol";
  import { explain } from "../words/words";
  import { stepsOf } from "./presenter";

  const { move, seating }: { move: Move | undefined; seating: Seating } = $props();
  const steps = $derived(stepsOf(move));
  const reasons = $derived(
    steps.filter(
      (step) =>
        step.type === "round-ended" ||
        (step.type === "game-ended" && step.reason === "cannot-fill"),
    ),
  );
  const awards = $derived(steps.filter((step) => step.type === "awarded"));
</script>

<p class="soft">{reasons.map((step) => explain(step, seating)).join(" ")}</p>
{#if awards.length > 0}
  <ul class="soft">
    {#each awards as step (step)}
      <li>{explain(step, seating)}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    font-size: 0.95rem;
    line-height: 1.25;
  }
</style>
