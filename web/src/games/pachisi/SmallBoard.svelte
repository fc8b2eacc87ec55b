<script lang="ts">
  import { offset } from "../../art/scatter";
  import type { BoardProps } from "../module";
  import Board from "./Board.svelte";
  import Marks from "./Marks.svelte";
  import type { Scene } from "./presenter";

  const { board, closeUp }: BoardProps<Scene> & { closeUp?: boolean } = $props();
  const { scene, ms } = $derived(board.playback);
  const thrown = $derived(scene.lastThrows.Y);
</script>

<div class={{ close: closeUp }}>
  <div class="cloth">
    <Board pieces={scene.pieces} near="Y" owing={scene.owing} hopping={scene.hopping} {ms}>
      {#snippet under()}
        <Marks {scene} near="Y" open={[]} pointed={undefined} />
        {#if thrown && !scene.tumbling}
          <div
            class={["spot", "score", { grace: thrown.grace, void: scene.voided }]}
            style:translate={offset({ x: closeUp ? -195 : 195, y: 320 })}
          >
            {thrown.score}
          </div>
        {/if}
      {/snippet}
    </Board>
  </div>
</div>

<style>
  /* A close-up has Yellow's arm and the Charkoni. */
  .close {
    position: relative;
    overflow: hidden;
    aspect-ratio: 1;
    border-radius: 0.5rem;
  }

  .close .cloth {
    position: absolute;
    bottom: 0;
    left: -41%;
    width: 196%;
  }

  .score {
    background: #27406e;
    color: var(--ivory);
    font: 600 calc(62 * var(--unit)) / calc(94 * var(--unit)) var(--text);
    text-align: center;
    scale: 1.25;
  }

  .grace {
    background: var(--gold);
    color: var(--lacquer);
  }

  .void {
    background:
      linear-gradient(135deg, transparent 46%, #b81d1d 47% 53%, transparent 54%), var(--ivory);
  }
</style>
