<script lang="ts">
  import type { GameView, Seat } from "../../generated/protocol";
  import Board from "./Board.svelte";
  import { mirroredIf, WIDE } from "./layout";
  import { boardOf, isClockwise } from "./standing";

  const { view, near }: { view: GameView; near: Seat } = $props();
</script>

<Board
  scene={{ ...boardOf(view), trail: [], small: false }}
  layout={mirroredIf(isClockwise(view), WIDE)}
  {near}
  numerals={false}
/>
