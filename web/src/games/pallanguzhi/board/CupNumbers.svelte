<!-- Each cup's number, as a brass stud between the rows, for screens that speak of cups by number. -->
<script lang="ts">
  import { upTo } from "../../../art/scatter";
  import type { Seat } from "../../../generated/protocol";
  import { cupCentre, type Layout, numberOf, ROW, viewBox } from "./layout";

  const { layout, near }: { layout: Layout; near: Seat } = $props();
</script>

<svg class="layer" viewBox={viewBox(layout)} aria-hidden="true">
  {#each upTo(2 * ROW) as cup (cup)}
    {const { x, y } = $derived(cupCentre(layout, cup, near))}
    <g transform="translate({x - 32 * Math.sign(y)} {19 * Math.sign(y)})">
      <circle r="14" />
      <text>{numberOf(cup)}</text>
    </g>
  {/each}
</svg>

<style>
  circle {
    fill: #e2b652;
    stroke: #3a1d06;
    stroke-width: 1.5;
  }

  text {
    fill: var(--lacquer);
    font: 600 24px var(--text);
    dominant-baseline: central;
    text-anchor: middle;
  }
</style>
