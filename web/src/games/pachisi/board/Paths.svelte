<!-- Each open move's way across the cloth, from a disc under its piece, where that hides no neighbour. -->
<script lang="ts">
  import { type OpenMoves, strengthOf } from "../controls/open-moves";
  import { moveOf } from "./aim";
  import { heading, type Lie, pointsOf, polyline, viewBox } from "./geometry";
  import type { Stack } from "./stacks";

  /** Paths run this far apart, so that two along the same squares can both be seen. */
  const LANE = 13;

  const { open, pointed, stacks, lie }: OpenMoves & { stacks: Stack[]; lie: Lie } = $props();
</script>

<svg class="layer" viewBox={viewBox(lie)} aria-hidden="true">
  {#each open as move, index (move.action)}
    {const points = $derived(pointsOf(move, lie, move.slot))}
    {const lane = $derived(LANE * (index - (open.length - 1) / 2))}
    <g class="path" opacity={strengthOf(move, pointed)} transform="translate({lane} {lane})">
      <polyline points={polyline(points)} stroke="#24110a" stroke-width="17" />
      <polyline points={polyline(points)} stroke={move.chalk} stroke-width="10" />
      <!-- An arrowhead on every third step shows the way. One always comes just before the end. -->
      {#each points as point, step (step)}
        {const next = $derived(points[step + 1])}
        {#if next && step > 0 && (points.length - step) % 3 === 2}
          <path
            d="M-15-17 13 0-15 17-8 0Z"
            transform={heading(point, next)}
            fill={move.chalk}
            stroke="#24110a"
            stroke-width="3.5"
          />
        {/if}
      {/each}
    </g>
  {/each}
  {#each stacks as stack (stack.top.id)}
    {const move = $derived(moveOf(stack, open))}
    {#if move}
      <circle
        cx={stack.x}
        cy={stack.y}
        r={44 * stack.scale}
        fill={move.chalk}
        stroke="#24110a"
        stroke-width="5"
      />
    {/if}
  {/each}
</svg>

<style>
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  polyline {
    fill: none;
  }
</style>
