<!-- One piece. Once it has set off, it hops on to its place whatever else is being shown. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { offset, type Point } from "../../../art/scatter";
  import type { Place } from "../../../generated/protocol";
  import { CASTLES, WAITING } from "../generated";
  import { centreOf, type Lie, pointsOf } from "./geometry";
  import type { Piece } from "./scene";

  interface Props {
    piece: Piece;
    at: Point;
    lie: Lie;
    scale: number;
    /** How many pieces it stands for. */
    count: number;
    lying: boolean;
    /** Where it has just set off from, and how long it has to get here. */
    travel?: { from: Place; ms: number };
  }

  /** How high a piece hops, and how high it is thrown back to its yard. */
  const [HOP, TOSS] = [22, 130];
  /** A piece on the move is drawn over all the others. */
  const ABOVE_ALL = 4000;

  const { piece, at, lie, scale, count, lying, travel }: Props = $props();
  const place = $derived(piece.place);

  /** The last place is left out, so that the piece lands wherever its stack then stands. */
  function keyframes(from: Place): Keyframe[] {
    const { colour, slot } = piece;
    const isTaken = place === WAITING;
    const points = isTaken
      ? [from, place].map((each) => centreOf(colour, each, lie, slot))
      : pointsOf({ colour, from, to: place }, lie, slot);
    const hops = points.length - 1;
    const rise = isTaken ? TOSS : hops > 10 ? 0 : HOP;
    return points.slice(0, -1).flatMap((point, hop) => {
      const next = points[hop + 1] ?? point;
      const peak = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 - rise };
      return [
        { translate: offset(point), offset: hop / hops },
        { translate: offset(peak), offset: (hop + 0.5) / hops },
      ];
    });
  }

  function hop(element: HTMLElement): (() => void) | undefined {
    void place;
    return untrack(() => {
      if (!travel?.ms || prefersReducedMotion.current) return undefined;
      const animations = [
        element.animate(keyframes(travel.from), travel.ms),
        element.animate({ zIndex: [ABOVE_ALL, ABOVE_ALL] }, travel.ms),
      ];
      return () => {
        for (const animation of animations) animation.cancel();
      };
    });
  }
</script>

<div
  class={["piece", { lying }]}
  style:translate={offset(at)}
  style:scale
  style:z-index={Math.round(at.y + ABOVE_ALL / 2)}
  {@attach hop}
>
  <svg class="layer" viewBox="-30 -32 60 60" aria-hidden="true">
    <!-- A piece hides its square, so on a castle it stands on a plinth of the castle's blue. -->
    {#if CASTLES.includes(place)}
      <rect
        x="-31"
        y="8"
        width="62"
        height="24"
        rx="6"
        fill="#27406e"
        stroke="#f0c35c"
        stroke-width="3"
      />
    {/if}
    <use href="#piece-{piece.colour}" />
  </svg>
  {#if count > 1}
    <span>{count}</span>
  {/if}
</div>

<style>
  .piece {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(80 * var(--unit));
    height: calc(80 * var(--unit));
    margin: calc(-46 * var(--unit)) calc(-40 * var(--unit));
    background: radial-gradient(closest-side, #1c090299, transparent) 50% 130% / 110% 50% no-repeat;
    contain: size layout;
  }

  .lying svg {
    rotate: 90deg;
  }

  /* The count waits for a piece that is still on its way. */
  span {
    position: absolute;
    top: -22%;
    right: -14%;
    width: 1.15em;
    border: 1px solid var(--lacquer);
    border-radius: 50%;
    background: var(--ivory);
    color: var(--lacquer);
    font-size: clamp(25 * var(--unit), 0.875rem, 46 * var(--unit));
    font-weight: 600;
    line-height: 1;
    text-align: center;
    animation: appear 1ms 350ms backwards;
  }
</style>
