<script lang="ts">
  import type { BoardProps } from "../module";
  import Board from "./Board.svelte";
  import Marks from "./Marks.svelte";
  import type { Scene } from "./presenter";

  const { board }: BoardProps<Scene> = $props();
  const { scene, ms } = $derived(board.playback);
</script>

<Board pieces={scene.pieces} near="Y" hopping={scene.hopping} {ms}>
  {#snippet under()}
    <Marks {scene} near="Y" open={[]} pointed={undefined} />
  {/snippet}
</Board>
