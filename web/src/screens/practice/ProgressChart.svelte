<!-- Each game's loss for each choice, among the levels' lines. Less is higher, so that better is up. -->
<script lang="ts">
  import type { Progress } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";

  /** The least distance between two labels, as a share of the height. */
  const LABEL = 11;

  const { progress }: { progress: Progress } = $props();
  const { games, levels } = $derived(progress);
  const most = $derived(
    Math.max(...games.map(({ loss }) => loss), ...levels.map(([, loss]) => loss)) || 1,
  );
  /** A level is judged by the roots of the losses, so the scale is theirs too. */
  const y = (loss: number): number => 8 + 84 * Math.sqrt(loss / most);
  const points = $derived(
    games.map(({ loss }, index) => `${(100 * (index + 0.5)) / games.length},${y(loss)}`),
  );
  const labels = $derived.by(() => {
    let top = Number.NEGATIVE_INFINITY;
    return [...levels].reverse().map(([level, loss]) => {
      top = Math.max(y(loss), top + LABEL);
      return { level, top };
    });
  });
</script>

<div class="chart" aria-hidden="true">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#each levels as [level, loss] (level)}
      <path class="level" d="M0 {y(loss)}H100" />
    {/each}
    <polyline points={points.join(" ")} />
    <path class="games" d={points.map((point) => `M${point}h0`).join("")} />
  </svg>
  {#if labels.length > 0}
    <div class="labels soft">
      {#each labels as { level, top } (level)}
        <span style:top="{top}%">{t(`creature-${level}`)}</span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .chart {
    display: flex;
    gap: 0.4rem;
    height: 11rem;
    border-radius: 0.4rem;
    background: var(--page);
  }

  svg {
    flex: 1;
    min-width: 0;
    height: 100%;
  }

  svg * {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  svg .level {
    stroke: var(--edge);
    stroke-dasharray: 3 5;
    stroke-width: 1;
  }

  svg .games {
    stroke-width: 8;
  }

  .labels {
    position: relative;
    width: 5.5rem;
    font-size: 0.875rem;
  }

  span {
    position: absolute;
    translate: 0 -50%;
  }
</style>
