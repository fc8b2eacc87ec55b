<!-- The little mats on which each colour's pieces wait, with a ring for each piece. -->
<script lang="ts">
  import { WAITING } from "../generated";
  import { centreOf, cornerOf, type Lie, viewBox, YARD } from "./geometry";
  import type { Piece } from "./scene";
  import { THREADS } from "./threads";

  const { pieces, lie }: { pieces: Piece[]; lie: Lie } = $props();
</script>

<svg class="layer" viewBox={viewBox(lie)} aria-hidden="true">
  {#each pieces as { id, colour, slot } (id)}
    {const { x, y } = $derived(centreOf(colour, WAITING, lie, slot))}
    {#if slot.index === 0}
      {const width = $derived(slot.of * YARD.pitch + 8)}
      <rect
        x={cornerOf(colour, lie).x * YARD.x - width / 2}
        y={y - 42}
        {width}
        height="84"
        rx="42"
        fill={THREADS[colour]}
        stroke="#24110a"
        stroke-width="3"
      />
    {/if}
    <circle
      cx={x}
      cy={y}
      r="30"
      fill="#24110a1f"
      stroke="#24110a80"
      stroke-width="2"
      stroke-dasharray="5 5"
    />
  {/each}
</svg>
