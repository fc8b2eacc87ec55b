<script lang="ts">
  import { offset } from "../../../art/scatter";
  import type { BoardProps } from "../../module";
  import Board from "../board/Board.svelte";
  import { SQUARE } from "../board/geometry";
  import ScoreChip from "../board/ScoreChip.svelte";
  import type { Scene } from "../board/scene";
  import Trails from "../board/Trails.svelte";

  const { board, closeUp }: BoardProps<Scene> & { closeUp?: boolean } = $props();
  const { scene, ms } = $derived(board.playback);
  const fall = $derived(scene.turns.find(({ colour }) => colour === "Y")?.falls.at(-1));
</script>

<div class={{ close: closeUp }}>
  <div class="cloth">
    <Board {scene} lie={SQUARE} {ms}>
      {#snippet under()}
        <Trails {scene} lie={SQUARE} />
        {#if fall && !scene.tumbling}
          <div class="spot score" style:translate={offset({ x: 270, y: 360 })}>
            <ScoreChip {fall} />
          </div>
        {/if}
      {/snippet}
    </Board>
  </div>
</div>

<style>
  /* A close-up has Yellow's arm, its yard and the Charkoni. */
  .close {
    position: relative;
    overflow: hidden;
    aspect-ratio: 1;
    border-radius: 0.5rem;
  }

  .close .cloth {
    position: absolute;
    bottom: 0;
    left: -73%;
    width: 196%;
  }

  .score {
    display: grid;
    place-content: center;
    font-size: calc(96 * var(--unit));
  }
</style>
