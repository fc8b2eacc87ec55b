<!-- Each side's score, side by side, counted up one at a time. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import { settings } from "../browser/settings.svelte";

  interface Props {
    scores: { name: string; score: number }[];
    unit: string;
  }

  const COUNTING_MS = 1600;

  const { scores, unit }: Props = $props();
  const isStill = prefersReducedMotion.current || settings.speed === "instant";
  const progress = new Tween(Number(isStill), { duration: COUNTING_MS });
  /** All are counted together, so that the winner's count is the last to stop. */
  const counted = $derived(
    Math.ceil(progress.current * Math.max(...scores.map(({ score }) => score))),
  );

  onMount(() => {
    if (!isStill) progress.target = 1;
  });
</script>

<div>
  <dl>
    {#each scores as { name, score }, index (index)}
      <div>
        <dt>{name}</dt>
        <dd data-counted={counted < score ? counted : undefined}>{score}</dd>
      </div>
    {/each}
  </dl>
  <p class="soft">{unit}</p>
</div>

<style>
  dl {
    display: flex;
  }

  dl div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    min-width: 0;
    padding: 0 0.2rem;
  }

  dl div + div {
    border-left: 1px solid var(--line);
  }

  dt {
    font-size: 0.95rem;
    font-weight: 600;
  }

  dd {
    position: relative;
    font: 600 clamp(2rem, 5.5vh, 2.8rem) / 1.1 var(--text);
  }

  /* The count is only drawn over the score, so that a screen reader has the true figure at once. */
  dd[data-counted]::after {
    position: absolute;
    inset: 0;
    background: var(--panel);
    content: attr(data-counted);
  }

  p {
    font-size: 0.95rem;
  }
</style>
