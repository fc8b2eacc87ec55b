<!-- A ghost of each piece that can move, where it would land, and a cross on any that it would take. -->
<script lang="ts">
  import { type OpenMoves, strengthOf } from "../controls/open-moves";
  import { CASTLES, HOME } from "../generated";
  import { distance } from "./aim";
  import { centreOf, type Lie, viewBox } from "./geometry";
  import type { Stack } from "./stacks";

  const { open, pointed, stacks, lie }: OpenMoves & { stacks: Stack[]; lie: Lie } = $props();
</script>

<svg class="layer" viewBox={viewBox(lie)} aria-hidden="true">
  {#each open as move (move.action)}
    {const at = $derived(centreOf(move.colour, move.to, lie, move.slot))}
    {const isHeld = $derived(stacks.some((stack) => distance(stack, at) < 36))}
    {const ground = $derived(isHeld ? "none" : CASTLES.includes(move.to) ? "#27406e" : "#fffaf0")}
    {const radius = $derived(isHeld ? 46 : 35)}
    <g
      class="destination"
      transform="translate({at.x} {at.y}) scale({move.to === HOME ? 0.75 : 1})"
      opacity={strengthOf(move, pointed)}
    >
      <circle r={radius} fill={ground} fill-opacity=".85" stroke="#24110a" stroke-width="11" />
      <circle
        r={radius}
        fill="none"
        stroke={move.chalk}
        stroke-width="7"
        pathLength="24"
        stroke-dasharray="1.4 .6"
      />
      {#if move.captures > 0}
        <g stroke-linecap="round">
          <path d="M-20-22 20 19M20-22-20 19" stroke="#24110a" stroke-width="7" />
          <path d="M-20-22 20 19M20-22-20 19" stroke="#fff" stroke-width="3.5" />
        </g>
      {/if}
      <!-- On a square that is held, the ghost hovers small at its shoulder. -->
      <use
        href="#piece-{move.colour}"
        transform={isHeld ? "translate(-30 -32) scale(.7)" : "translate(0 2)"}
        opacity={isHeld ? 0.9 : 0.62}
      />
    </g>
  {/each}
</svg>
