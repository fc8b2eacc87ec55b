<!-- The chance of winning after each open move, in its chalk. -->
<script lang="ts">
  import type { Point } from "../../../art/scatter";
  import type { Appraisal } from "../../../generated/protocol";
  import type { OpenMove } from "../controls/open-moves";
  import { values } from "../words/values";
  import { acrossArm, CHARKONI, centreOf, type Lie, viewBox, WIDTH } from "./geometry";

  const [WIDE, HIGH] = [116, 50];

  /** A label stands on the floor beside its square's arm, where it hides no piece. */
  function besideArm(at: Point): Point {
    return acrossArm(at).x
      ? {
          x: (Math.sign(at.x) || 1) * (CHARKONI + 0.6 * WIDE),
          y: Math.sign(at.y || 1) * Math.max(Math.abs(at.y), CHARKONI + 0.6 * HIGH),
        }
      : {
          x:
            Math.sign(at.x) *
            Math.min(Math.max(Math.abs(at.x), CHARKONI + 0.6 * WIDE), (WIDTH - WIDE) / 2),
          y: (Math.sign(at.y) || 1) * (CHARKONI + 0.6 * HIGH),
        };
  }

  const { worths, open, lie }: { worths: Appraisal[]; open: OpenMove[]; lie: Lie } = $props();
  const labels = $derived.by(() => {
    const placed: { x: number; y: number; worth: number; chalk?: string }[] = [];
    for (const { action, worth } of worths) {
      const move = open.find((each) => each.action === action);
      if (!move) continue;
      const label = {
        ...besideArm(centreOf(move.colour, move.to, lie, move.slot)),
        worth,
        chalk: move.chalk,
      };
      const overlaps = ({ x, y }: Point): boolean =>
        Math.abs(x - label.x) < WIDE && Math.abs(y - label.y) < HIGH;
      const step = HIGH * Math.sign(label.y) * (Math.abs(label.y) > WIDTH / 3 ? -1 : 1);
      while (placed.some(overlaps)) label.y += step;
      placed.push(label);
    }
    return placed;
  });
</script>

<svg class="layer" viewBox={viewBox(lie)} aria-hidden="true">
  {#each labels as { x, y, worth, chalk }, index (index)}
    <g class="worth" transform="translate({x} {y})">
      <rect
        x={-WIDE / 2}
        y={-HIGH / 2}
        width={WIDE}
        height={HIGH}
        rx="18"
        fill="#24110a"
        stroke={chalk}
        stroke-width="6"
      />
      <text>{values.amount(worth, 1)}</text>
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
