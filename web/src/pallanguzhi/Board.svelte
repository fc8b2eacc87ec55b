<!-- The board and the shells lying in it. Anything given as children is laid over them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import KolamLines from "../art/KolamLines.svelte";
  import { KNOT } from "../art/kolam";
  import { scatter, upTo } from "../art/scatter";
  import type { Seat } from "../generated/protocol";
  import Counter from "./Counter.svelte";
  import {
    CUP_RADIUS,
    cupCentre,
    inCup,
    inStore,
    type Layout,
    PLAYERS,
    storeCentre,
    storeOf,
    viewBox,
  } from "./layout";
  import type { Scene } from "./presenter";
  import Wood from "./Wood.svelte";

  interface Props {
    scene: Scene;
    layout: Layout;
    near: Seat;
    numerals?: boolean;
    children?: Snippet;
  }

  /** Any more would be hidden under these. */
  const MOST_DRAWN = 26;

  const { scene, layout, near, numerals = true, children }: Props = $props();
</script>

<div class="board" style:aspect-ratio={layout.width / layout.height} style:--units={layout.width}>
  <Wood {layout} />
  <svg class="layer" viewBox={viewBox(layout)} aria-hidden="true">
    {#each scene.cups as shells, cup (cup)}
      {const { x, y } = $derived(cupCentre(layout, cup, near))}
      <g transform="translate({x} {y})">
        {#if shells === null}
          <g color="#4a2a0c">
            <circle r={CUP_RADIUS} cy="4" fill="#1c0902" opacity=".6" />
            <circle r={CUP_RADIUS} fill="url(#brass)" stroke="#3a1d06" stroke-width="1.5" />
            <circle
              r={CUP_RADIUS - 5}
              fill="none"
              stroke="currentColor"
              stroke-width="2.5"
              stroke-dasharray="1.5 3"
            />
            <KolamLines kolam={KNOT} transform="rotate(45) scale(12.5)" />
          </g>
        {:else}
          {#each upTo(Math.min(shells, MOST_DRAWN)) as index (index)}
            <Counter transform={inCup(cup, index)} look={scatter(cup, index)} />
          {/each}
          {#if numerals}
            <text y={Math.sign(y) * 73} class={{ none: shells === 0 }}>{shells}</text>
          {/if}
        {/if}
      </g>
    {/each}
    {#each PLAYERS as player (player)}
      {const { x, y } = $derived(storeCentre(layout, player, near))}
      <g transform="translate({x} {y})">
        {#each upTo(scene.stores[storeOf(player)]) as index (index)}
          <Counter transform={inStore(layout, index)} look={scatter(index, storeOf(player))} />
        {/each}
      </g>
    {/each}
  </svg>
  {@render children?.()}
</div>

<style>
  .board {
    /* One of the board's own units, for what is laid over it. */
    --unit: calc(100cqw / var(--units));
    position: relative;
    container-type: inline-size;
    user-select: none;
  }

  text {
    font: 600 40px var(--text);
    fill: var(--ivory);
    stroke: #2a1004;
    stroke-linejoin: round;
    stroke-width: 5;
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .none {
    fill: #d3b084;
  }
</style>
