<script lang="ts">
  import { scatter, upTo } from "../../../art/scatter";
  import type { Answers } from "../../module";
  import Board from "../board/Board.svelte";
  import { COLOURS, SQUARE, viewBox } from "../board/geometry";
  import { pieceOf } from "../board/scene";

  const STEPS = { Y: [17, 70, 0, 5], R: [14, 37, 0, 0], B: [12, 33, 0, 81], G: [3, 19, 0, 0] };

  const { answers = {} }: { answers?: Answers } = $props();
  const pieces = $derived(
    COLOURS.flatMap((colour) =>
      STEPS[colour]
        .slice(0, Number(answers.pieces ?? 4))
        .map((place, index, all) => pieceOf(colour, { index, of: all.length }, place)),
    ),
  );
</script>

<Board scene={{ pieces, owing: [] }} lie={SQUARE}>
  <svg class="layer" viewBox={viewBox(SQUARE)} aria-hidden="true">
    {#each upTo(Number(answers.cowries ?? 6)) as index (index)}
      <use
        href="#cowrie-{index % 2}"
        transform="translate(-240 335) rotate({60 * index}) translate({index < 6
          ? 66
          : 0}) rotate({360 * scatter(index)}) scale(1.9)"
      />
    {/each}
    {#if answers.cut === "yes"}
      <use href="#lock" transform="translate(220 -310) scale(3.2)" />
    {/if}
  </svg>
</Board>
