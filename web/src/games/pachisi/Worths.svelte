<!-- The chance of winning after each open move, beside where it lands and in its chalk. -->
<script lang="ts">
  import type { Appraisal } from "../../generated/protocol";
  import { centreOf, type Lie, viewBox } from "./geometry";
  import type { OpenMove } from "./open-moves";

  /** How far inwards from its square a label stands, and how near to another it may come. */
  const [ASIDE, APART] = [100, 54];

  const { worths, open, lie }: { worths: Appraisal[]; open: OpenMove[]; lie: Lie } = $props();
  const labels = $derived.by(() => {
    const placed: { x: number; y: number; worth: number; chalk?: string }[] = [];
    for (const { action, worth } of worths) {
      const move = open.find((each) => each.action === action);
      if (!move) continue;
      const at = centreOf(move.colour, move.to, lie, move.slot);
      const label = {
        x: at.x + (at.x > 300 || (at.x < 0 && at.x > -300) ? -ASIDE : ASIDE),
        y: at.y,
        worth,
        chalk: move.chalk,
      };
      const overlaps = ({ x, y }: typeof at): boolean =>
        Math.abs(x - label.x) < 120 && Math.abs(y - label.y) < APART;
      while (placed.some(overlaps)) label.y -= APART * (Math.sign(at.y) || 1);
      placed.push(label);
    }
    return placed;
  });
</script>

<svg class="layer" viewBox={viewBox(lie)} aria-hidden="true">
  {#each labels as { x, y, worth, chalk }, index (index)}
    <g class="worth" transform="translate({x} {y})">
      <rect
        x="-58"
        y="-25"
        width="116"
        height="50"
        rx="18"
        fill="#24110a"
        stroke={chalk}
        stroke-width="6"
      />
      <text>{(100 * worth).toFixed(1)}</text>
    </g>
  {/each}
</svg>

<style>
  text {
    fill: #fff;
    font: 600 42px var(--text);
    dominant-baseline: central;
    text-anchor: middle;
  }
</style>
