<script lang="ts">
  import type { BoardProps } from "../module";
  import Board from "./Board.svelte";
  import { mirroredIf, WIDE } from "./layout";
  import Motion from "./Motion.svelte";
  import type { Scene } from "./presenter";
  import { isClockwise } from "./standing";

  const { board }: BoardProps<Scene> = $props();
  const { scene, ms } = $derived(board.playback);
  const { near, game } = $derived(board.view);
  const layout = $derived(mirroredIf(isClockwise(game), WIDE));
</script>

<Board {scene} {layout} {near}><Motion {scene} {layout} {near} {ms} /></Board>
