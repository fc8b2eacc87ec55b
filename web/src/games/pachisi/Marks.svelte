<!-- Drawn on the cloth, under the pieces: the last move's trail and the moves that are open. -->
<script lang="ts">
  import { upTo } from "../../art/scatter";
  import type { Advance, Colour } from "../../generated/protocol";
  import { OWN_TIP } from "./generated";
  import { centreOf, hopsBetween, VIEW_BOX } from "./geometry";
  import type { Path, Scene } from "./presenter";

  interface Props {
    scene: Scene;
    near: Colour;
    open: (Advance & Path)[];
    /** The action of the open move that is being pointed at. */
    pointed: string | undefined;
  }

  const { scene, near, open, pointed }: Props = $props();

  function line({ colour, from, to }: Path): string {
    const points = [from, ...hopsBetween(from, to)].map((place) => centreOf(colour, place, near));
    return points.map(({ x, y }) => `${x},${y}`).join(" ");
  }
</script>

<svg class="layer" viewBox={VIEW_BOX} aria-hidden="true">
  <!-- A lock lies on the first square of the way home, until its colour's side has captured. -->
  {#each scene.owing as colour (colour)}
    {const { x, y } = $derived(centreOf(colour, OWN_TIP[1] + 1, near))}
    <use href="#lock" {x} {y} />
  {/each}
  {#if scene.trail}
    {const { x, y } = $derived(centreOf(scene.trail.colour, scene.trail.from, near))}
    <g class="trail">
      <polyline points={line(scene.trail)} stroke="#fff3d9" stroke-width="13" />
      <polyline points={line(scene.trail)} stroke="#4a2410" stroke-width="8" />
      <circle cx={x} cy={y} r="9" fill="#fff3d9" stroke="#4a2410" stroke-width="4" />
    </g>
  {/if}
  {#each open as move (move.action)}
    {const { x, y } = $derived(centreOf(move.colour, move.to, near))}
    <g opacity={pointed === undefined || pointed === move.action ? 1 : 0.3}>
      {#if pointed === move.action || open.length === 1}
        <polyline points={line(move)} stroke="#24110a" stroke-width="13" />
        <polyline points={line(move)} stroke="#ffd166" stroke-width="7" />
      {/if}
      <g class="destination" transform="translate({x} {y})">
        <circle r="31" fill="#fff3d9" fill-opacity=".75" stroke="#24110a" stroke-width="9" />
        <circle r="31" fill="none" stroke="#ffd166" stroke-width="5" />
      </g>
    </g>
  {/each}
  {#if scene.hit}
    {const { x, y } = $derived(centreOf(scene.hit.colour, scene.hit.place, near))}
    <g transform="translate({x} {y})" fill="#ffd166" stroke="#24110a" stroke-width="2">
      {#each upTo(10) as ray (ray)}
        <path d="M-9 30 0 66 9 30Z" transform="rotate({36 * ray})" />
      {/each}
    </g>
  {/if}
</svg>

<style>
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .trail polyline {
    stroke-dasharray: 0 18;
  }
</style>
