<script lang="ts">
  import type { BoardController } from "../../../board/controller.svelte";
  import type { Move } from "../../../generated/protocol";
  import { type Scene, stepsOf } from "../board/scene";
  import { THREADS } from "../board/threads";
  import Thumbnail from "../controls/Thumbnail.svelte";
  import { nearColour } from "../words/standing";

  const { board, moves }: { board: BoardController<Scene>; moves: Move[] } = $props();
  const path = $derived(moves.flatMap(stepsOf).find((step) => step.type === "advanced"));
</script>

{#if path}
  <Thumbnail {path} near={nearColour(board.view)} chalk={THREADS[path.colour]} />
{/if}
