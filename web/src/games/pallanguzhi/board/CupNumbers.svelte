<!-- Each cup's number, cut into the wood between the rows, for screens that speak of cups by number. -->
<script lang="ts">
  import { upTo } from "../../../art/scatter";
  import type { Seat } from "../../../generated/protocol";
  import { cupCentre, type Layout, numberOf, ROW, viewBox } from "./layout";

  const { layout, near }: { layout: Layout; near: Seat } = $props();
</script>

<svg class="layer" viewBox={viewBox(layout)} aria-hidden="true">
  {#each upTo(2 * ROW) as cup (cup)}
    <text {...cupCentre(layout, cup, near, { x: -22, y: -57 })}>{numberOf(cup)}</text>
  {/each}
</svg>

<style>
  text {
    fill: #dcae57;
    font: 600 28px var(--text);
    dominant-baseline: central;
    text-anchor: middle;
  }
</style>
