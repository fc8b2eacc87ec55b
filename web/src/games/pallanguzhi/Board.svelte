<!-- The board and the shells lying in it. Anything given as children is laid over them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import KolamLines from "../../art/KolamLines.svelte";
  import { KNOT } from "../../art/kolam";
  import Surface from "../../art/Surface.svelte";
  import { offset } from "../../art/scatter";
  import type { Seat } from "../../generated/protocol";
  import Heap from "./Heap.svelte";
  import {
    cupCentre,
    facing,
    inCup,
    inStore,
    type Layout,
    ownerOf,
    PLAYERS,
    storeCentre,
    storeOf,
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

  /** A cup shows at most this many shells, since any more would be hidden under them. */
  const MOST_DRAWN = 26;

  const { scene, layout, near, numerals = true, children }: Props = $props();
</script>

<Surface width={layout.width} height={layout.height}>
  <Wood {layout} />
  <div class="layer" aria-hidden="true">
    {#each scene.cups as shells, cup (cup)}
      {const { x, y } = $derived(cupCentre(layout, cup, near))}
      <div class="spot" style:translate={offset({ x, y })}>
        <Heap
          shells={Math.min(shells ?? 0, MOST_DRAWN)}
          place={(index) => inCup(cup, index)}
          seed={cup}
        />
        {#if shells === null}
          <svg class="layer" viewBox="-47 -47 94 94" color="#4a2a0c" aria-hidden="true">
            <circle r="47" cy="4" fill="#1c0902" opacity=".6" />
            <circle r="47" fill="url(#brass)" stroke="#3a1d06" stroke-width="1.5" />
            <circle
              r="42"
              fill="none"
              stroke="currentColor"
              stroke-width="2.5"
              stroke-dasharray="1.5 3"
            />
            <KolamLines kolam={KNOT} transform="rotate(45) scale(12.5)" />
          </svg>
        {/if}
      </div>
      {#if numerals}
        <div
          class={["spot", "numeral", { none: !shells }]}
          style:translate={offset({ x, y: y + 75 * facing(ownerOf(cup), near) })}
        >
          {shells}
        </div>
      {/if}
    {/each}
    {#each PLAYERS as player, seed (player)}
      {const shells = $derived(scene.stores[storeOf(player)])}
      <div class="spot" style:translate={offset(storeCentre(layout, player, near))}>
        <Heap {shells} place={(index) => inStore(layout, index)} {seed} />
      </div>
    {/each}
  </div>
  {@render children?.()}
</Surface>

<style>
  .numeral {
    color: var(--ivory);
    font: 600 calc(42 * var(--unit)) / calc(96 * var(--unit)) var(--text);
    text-align: center;
    text-shadow: 0 calc(2 * var(--unit)) 0 #2a1004;
  }

  .none {
    color: #ecd3ad;
    font-weight: 400;
  }
</style>
