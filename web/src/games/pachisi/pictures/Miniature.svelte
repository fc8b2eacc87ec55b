<script lang="ts">
  import type { GameView, Seat } from "../../../generated/protocol";
  import Board from "../board/Board.svelte";
  import { SQUARE } from "../board/geometry";
  import { piecesOf } from "../board/scene";
  import { boardOf, nearColour, owingIn } from "../words/standing";

  const { view, near }: { view: GameView; near: Seat } = $props();
</script>

<Board
  scene={{ pieces: piecesOf(boardOf(view), []), owing: owingIn(boardOf(view)) }}
  lie={{ ...SQUARE, near: nearColour({ near }) }}
/>
