<!-- The two rows, with the cup that a move was played from filled in. -->
<script lang="ts">
  import { upTo } from "../../../art/scatter";
  import type { BoardController } from "../../../board/controller.svelte";
  import type { Move } from "../../../generated/protocol";
  import { cupCentre, cupOf, mirroredIf, ROW, WIDE } from "../board/layout";
  import type { Scene } from "../board/presenter";
  import { isClockwise } from "../words/standing";

  const { board, moves }: { board: BoardController<Scene>; moves: Move[] } = $props();
  const layout = $derived(mirroredIf(isClockwise(board.view.game), WIDE));
  const played = $derived(moves.map(cupOf));
</script>

<svg viewBox="-400 -160 800 320" aria-hidden="true">
  <rect x="-400" y="-160" width="800" height="320" rx="110" fill="#7f4218" />
  {#each upTo(2 * ROW) as cup (cup)}
    {const { x, y } = $derived(cupCentre(layout, cup, board.view.near))}
    {const lit = $derived(played.includes(cup))}
    <circle cx={x} cy={y} r={lit ? 54 : 38} fill={lit ? "#ffe9a8" : "#351505"} class={{ lit }} />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 4.4rem;
  }
</style>
