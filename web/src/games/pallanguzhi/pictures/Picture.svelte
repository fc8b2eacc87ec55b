<script lang="ts">
  import type { Answers } from "../../module";
  import Board from "../board/Board.svelte";
  import { mirroredIf, needsSmallShells, numberOf, ownerOf, WIDE } from "../board/layout";
  import type { Scene } from "../board/presenter";

  /** The cups in a game of six a cup, first in its only round and then in a later one. */
  const ONE_ROUND = [6, 2, 7, 0, 5, 3, 6, 4, 6, 1, 7, 3, 0, 5];
  const LATER_ROUND = [7, 1, 6, 8, 0, 5, 2, 6, 0, 3, 7, null, null, null];
  /** Where no four is taken, the cups fill up unevenly. */
  const NO_PASU = [2, 9, 0, 11, 4, 1, 8, 3, 5, 10, 1, 0, 7, null];

  const { answers = {} }: { answers?: Answers } = $props();
  const inRounds = $derived(answers.preset === "traditional");
  const full = $derived(Number(answers.shells ?? 6));
  const cups = $derived(inRounds ? (answers.pasu === "none" ? NO_PASU : LATER_ROUND) : ONE_ROUND);
  const middles = $derived([...cups.keys()].filter((cup) => numberOf(cup) === 4));
  const scene: Scene = $derived({
    // Going on after a capture leaves a barer board.
    cups: cups.map((shells, cup) =>
      shells && answers.then !== "stop" && inRounds && cup % 2 === 0
        ? 0
        : shells && Math.round((shells * full) / 6),
    ),
    stores: [16, 13],
    round: 1,
    trail: [],
    kasis:
      inRounds && answers.kasi === "yes"
        ? middles.map((cup) => ({ cup, claimants: [ownerOf(cup)] }))
        : [],
    small: needsSmallShells(full),
  });
</script>

<Board
  {scene}
  layout={mirroredIf(inRounds && answers.clockwise === "yes", WIDE)}
  near="S"
  numerals={false}
/>
