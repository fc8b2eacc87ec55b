<script lang="ts">
  import type { GameView, Seat } from "../../../generated/protocol";
  import Board from "../board/Board.svelte";
  import { mirroredIf, WIDE } from "../board/layout";
  import { boardOf, isClockwise } from "../words/standing";

  const { view, near, roomy = false }: { view: GameView; near: Seat; roomy?: boolean } = $props();
</script>

<Board
  scene={{ ...boardOf(view), trail: [], small: false }}
  layout={mirroredIf(isClockwise(view), WIDE)}
  {near}
  numerals={roomy}
/>
