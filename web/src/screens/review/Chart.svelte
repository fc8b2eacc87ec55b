<!-- How one seat stood after each move. It is also a slider, for going to any of them. -->
<script lang="ts">
  import type { Judgement, Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Review } from "./review.svelte";

  const { review, seat }: { review: Review; seat: Seat } = $props();
  const { seats } = $derived(review.record.start);
  const { values, hasThrows } = $derived(review.board.module);
  const length = $derived(review.record.moves.length);
  const standing = (each: Judgement): number => each.outlook[seats.indexOf(seat)] ?? 0;
  /** The standing after each number of moves that is known, with the start once the first move is. */
  const points = $derived(
    review.judged.flatMap((each) => {
      const after = { place: each.index + 1, worth: standing(each) };
      const lost = hasThrows ? 0 : each.seat === seat ? each.loss : -each.loss;
      return each.index === 0 ? [{ place: 0, worth: after.worth + lost }, after] : [after];
    }),
  );
  const { top, bottom, y } = $derived(values.axis(points.map(({ worth }) => worth)));
  const x = (place = 0): number => (100 * place) / length;
  const line = $derived(points.map(({ place, worth }) => `${x(place)},${y(worth)}`).join(" "));
  const current = $derived(review.judgements[review.place - 1]);
  const value = $derived(
    current
      ? values.worth(review.record.start, { worth: standing(current), exact: current.exact })
      : "",
  );
</script>

<div class="chart holds-field">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="{x(points[0]?.place)},50 {line} {x(points.at(-1)?.place)},50" />
    <path class="level" d="M0 50H100" />
    <polyline points={line} />
    <path class="now" d="M{x(review.place)} 0V100" />
    {#each review.summary?.turning_points ?? [] as index (index)}
      {const each = $derived(review.judgements[index])}
      {#if each}
        <path class="turn" d="M{x(index + 1)} {y(standing(each))}h0" />
      {/if}
    {/each}
  </svg>
  <span class="top soft" aria-hidden="true">{top}</span>
  <span class="bottom soft" aria-hidden="true">{bottom}</span>
  <input
    type="range"
    max={length}
    value={review.place}
    aria-label={t("go-to-move")}
    aria-valuetext="{t("move-of", { move: review.place, moves: length })}. {value}"
    oninput={({ currentTarget }) => review.goTo(currentTarget.valueAsNumber)}
  >
</div>
<p class="soft">{value}</p>

<style>
  .chart {
    height: 7.5rem;
    border-radius: 0.4rem;
    background: var(--page);
  }

  svg,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }

  input {
    opacity: 0;
    cursor: ew-resize;
    touch-action: pan-y;
  }

  svg * {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  svg polygon {
    fill: var(--accent);
    stroke: none;
    opacity: 0.2;
  }

  svg .level {
    stroke: var(--edge);
    stroke-width: 1;
  }

  svg .now {
    stroke: var(--focus);
  }

  svg .turn {
    stroke: var(--ink);
    stroke-width: 9;
  }

  span {
    position: absolute;
    left: 0.4rem;
    font-size: 0.875rem;
  }

  .bottom {
    bottom: 0;
  }

  p {
    min-height: 1.3em;
    font-size: 0.95rem;
  }
</style>
