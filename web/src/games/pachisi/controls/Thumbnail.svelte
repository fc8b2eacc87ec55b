<!-- The cloth's outline, with one move drawn on it. -->
<script lang="ts">
  import type { Colour } from "../../../generated/protocol";
  import {
    cross,
    heading,
    type Path,
    pointsOf,
    polyline,
    SQUARE,
    viewBox,
  } from "../board/geometry";

  const { path, near, chalk }: { path: Path; near: Colour; chalk?: string } = $props();
  const points = $derived(pointsOf(path, { ...SQUARE, near }));
  const [before, end] = $derived(points.slice(-2));
</script>

<svg viewBox={viewBox(SQUARE)} aria-hidden="true">
  <path d={cross(SQUARE, 0)} fill="var(--edge)" opacity=".4" />
  <polyline points={polyline(points)} stroke="#24110a" stroke-width="110" />
  <polyline points={polyline(points)} stroke={chalk} stroke-width="62" />
  {#if before && end}
    <path
      d="M20-125 220 0 20 125Z"
      transform={heading(before, end)}
      fill={chalk}
      stroke="#24110a"
      stroke-width="28"
    />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--sketch, 2.2rem);
    overflow: visible;
    stroke-linejoin: round;
  }

  polyline {
    fill: none;
    stroke-linecap: round;
  }
</style>
