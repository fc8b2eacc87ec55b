<script lang="ts">
  import type { BoardProps } from "../module";
  import Board from "./Board.svelte";
  import { WIDE } from "./layout";
  import Motion from "./Motion.svelte";
  import type { Scene } from "./presenter";

  const { board }: BoardProps<Scene> = $props();
  const { scene, ms } = $derived(board.playback);
  const { near } = $derived(board.view);
</script>

<Board {scene} layout={WIDE} {near}><Motion {scene} layout={WIDE} {near} {ms} /></Board>
