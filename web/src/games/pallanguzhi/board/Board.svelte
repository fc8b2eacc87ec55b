<!-- The board and the shells lying in it. Anything given as children is laid over them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import KolamLines from "../../../art/KolamLines.svelte";
  import { KNOT } from "../../../art/kolam";
  import Surface from "../../../art/Surface.svelte";
  import { offset } from "../../../art/scatter";
  import type { Seat } from "../../../generated/protocol";
  import Flag from "./Flag.svelte";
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

  /** A cup shows at most this many shells of the usual size, since any more would be hidden under them. */
  const MOST_DRAWN = 26;

  const { scene, layout, near, numerals = true, children }: Props = $props();
</script>

<Surface width={layout.width} height={layout.height}>
  <Wood {layout} hasKasis={scene.kasis.length > 0} />
  <div class="layer" aria-hidden="true">
    {#each scene.cups as shells, cup (cup)}
      {const { x, y } = $derived(cupCentre(layout, cup, near))}
      <div class="spot" style:translate={offset({ x, y })}>
        <Heap
          shells={Math.min(shells ?? 0, scene.small ? 2 * MOST_DRAWN : MOST_DRAWN)}
          place={(index) => inCup(cup, index, scene.small)}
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
          style:translate={offset(cupCentre(layout, cup, near, { x: 0, y: 75 }))}
        >
          {shells}
        </div>
      {/if}
    {/each}
    <!-- A kasi's flags stand on either side of its numeral, where they hide no shells. -->
    {#each scene.kasis as { cup, claimants } (cup)}
      {#each claimants as player (player)}
        <div
          class="spot claim"
          style:translate={offset(
            cupCentre(layout, cup, near, { x: 48 * facing(player, ownerOf(cup)), y: 72 }),
          )}
        >
          <Flag near={player === near} />
        </div>
      {/each}
    {/each}
    {#each PLAYERS as player, seed (player)}
      {const shells = $derived(scene.stores[storeOf(player)])}
      <div class="spot" style:translate={offset(storeCentre(layout, player, near))}>
        <Heap {shells} place={(index) => inStore(layout, index, scene.small)} {seed} />
      </div>
    {/each}
  </div>
  {@render children?.()}
</Surface>

<style>
  .numeral {
    color: var(--ivory);
    font:
      600 clamp(42 * var(--unit), 0.875rem, 58 * var(--unit)) / calc(96 * var(--unit)) var(--text);
    text-align: center;
    text-shadow: 0 calc(2 * var(--unit)) 0 #2a1004;
  }

  .claim {
    display: grid;
    place-items: center;
    animation: appear 300ms;
    --flag-size: calc(40 * var(--unit));
  }

  .none {
    color: #ecd3ad;
    font-weight: 400;
  }
</style>
