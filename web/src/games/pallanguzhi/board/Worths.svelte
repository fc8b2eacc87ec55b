<!-- What each cup is worth, laid on it. A tick marks a value that is proven. -->
<script lang="ts">
  import type { Appraisal, Lift, Seat } from "../../../generated/protocol";
  import { signed } from "../words/values";
  import { cupCentre, type Layout, viewBox } from "./layout";

  const {
    worths,
    lifts,
    layout,
    near,
  }: { worths: Appraisal[]; lifts: Lift[]; layout: Layout; near: Seat } = $props();
</script>

<svg class="layer" viewBox={viewBox(layout)} aria-hidden="true">
  {#each lifts as { cup, action } (cup)}
    {const value = $derived(worths.find((each) => each.action === action))}
    {const { x, y } = $derived(cupCentre(layout, cup, near))}
    {#if value}
      <g
        class={["worth", { best: value.worth === worths[0]?.worth, proven: value.exact }]}
        transform="translate({x} {y})"
      >
        <rect x="-48" y="-22" width="96" height="44" rx="16" />
        <text x={value.exact ? -11 : 0}>{signed(value.worth)}{value.exact ? "" : "?"}</text>
        {#if value.exact}
          <path d="m24 1 6 7 11-16" />
        {/if}
      </g>
    {/if}
  {/each}
</svg>

<style>
  rect {
    fill: #fff3d9;
    stroke: var(--lacquer);
    stroke-width: 3;
  }

  .best rect {
    fill: #ffc933;
    stroke-width: 6;
  }

  text {
    fill: var(--lacquer);
    font: 600 34px var(--text);
    dominant-baseline: central;
    text-anchor: middle;
  }

  path {
    fill: none;
    stroke: #1d5c2b;
    stroke-linecap: round;
    stroke-width: 5;
  }
</style>
