<script lang="ts">
  import type { BoardProps } from "../../module";
  import Board from "../board/Board.svelte";
  import { mirroredIf, WIDE } from "../board/layout";
  import Motion from "../board/Motion.svelte";
  import type { Scene } from "../board/presenter";
  import { isClockwise } from "../words/standing";

  const { board }: BoardProps<Scene> = $props();
  const { scene, ms } = $derived(board.playback);
  const { near, game } = $derived(board.view);
  const layout = $derived(mirroredIf(isClockwise(game), WIDE));
</script>

<Board {scene} {layout} {near}><Motion {scene} {layout} {near} {ms} /></Board>
