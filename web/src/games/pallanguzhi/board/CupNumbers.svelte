<!-- Each cup's number, cut into the wood between the rows, for screens that speak of cups by number. -->
<script lang="ts">
  import { upTo } from "../../../art/scatter";
  import type { Seat } from "../../../generated/protocol";
  import { cupCentre, type Layout, numberOf, ROW, viewBox } from "./layout";

  const { layout, near }: { layout: Layout; near: Seat } = $props();
</script>

<svg class="layer" viewBox={viewBox(layout)} aria-hidden="true">
  {#each upTo(2 * ROW) as cup (cup)}
    <text {...cupCentre(layout, cup, near, { x: -24, y: -58 })}>{numberOf(cup)}</text>
  {/each}
</svg>

<style>
  text {
    fill: #f0c97a;
    font: 400 32px var(--text);
    dominant-baseline: central;
    text-anchor: middle;
  }
</style>
