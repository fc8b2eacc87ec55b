<!-- Drawn on the cloth, under the pieces: the locks, the latest turn that moved anything, and each recent capture. -->
<script lang="ts">
  import { OWN_TIP, WAITING } from "../generated";
  import { centreOf, type Lie, pointsOf, polyline, viewBox } from "./geometry";
  import type { Scene } from "./scene";
  import { TRAILS } from "./threads";

  /** The trails are `faint` while there are open moves, which must stand out from them. */
  const { scene, lie, faint }: { scene: Scene; lie: Lie; faint?: boolean } = $props();
</script>

<svg class="layer" viewBox={viewBox(lie)} aria-hidden="true">
  <!-- A lock lies on the first square of the way home, until its colour's side has captured. -->
  {#each scene.owing as colour (colour)}
    {const { x, y } = $derived(centreOf(colour, OWN_TIP[1] + 1, lie))}
    <use href="#lock" {x} {y} />
  {/each}
  <g opacity={faint ? 0.45 : 1}>
    {#each scene.turns.findLast(({ paths }) => paths.length > 0)?.paths ?? [] as path (path)}
      {const points = $derived(pointsOf(path, lie))}
      <g class="trail" stroke={TRAILS[path.colour]}>
        <polyline points={polyline(points)} stroke="#fff3d9" stroke-width="17" />
        <polyline points={polyline(points)} stroke-width="12" />
        <circle cx={points[0]?.x} cy={points[0]?.y} r="12" fill="#fff3d9" stroke-width="7" />
      </g>
    {/each}
    {#each scene.turns.flatMap(({ hits }) => hits) as { colour, place }, index (index)}
      {const at = $derived(centreOf(colour, place, lie))}
      <g class="hit">
        <polyline
          points={polyline([at, centreOf(colour, WAITING, lie)])}
          stroke="#fff3d9"
          stroke-width="5"
          stroke-dasharray="14 14"
        />
        <use href="#burst" x={at.x} y={at.y} fill={TRAILS[colour]} />
      </g>
    {/each}
  </g>
  {#if scene.hit}
    {const { x, y } = $derived(centreOf(scene.hit.colour, scene.hit.place, lie))}
    <use href="#burst" transform="translate({x} {y}) rotate(18) scale(1.4)" fill="#ffd166" />
  {/if}
</svg>

<style>
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .trail polyline {
    stroke-dasharray: 0 21;
  }
</style>
