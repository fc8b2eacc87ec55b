<!-- The cloth with each colour's corner, the open moves, and the pieces as controls. -->
<script lang="ts">
  import type { BoardProps } from "../module";
  import Board from "./Board.svelte";
  import Corner from "./Corner.svelte";
  import { HOME } from "./generated";
  import { armOf, isColour } from "./geometry";
  import Marks from "./Marks.svelte";
  import { openMoves } from "./open-moves";
  import type { Scene } from "./presenter";
  import Stacks from "./Stacks.svelte";
  import { boardOf } from "./standing";

  const { board, badge }: BoardProps<Scene> = $props();
  const { scene, ms } = $derived(board.playback);
  const { colours, rules } = $derived(boardOf(board.view.game));
  const near = $derived(isColour(board.view.near) ? board.view.near : "Y");
  const { open, pointed } = $derived(openMoves(board));
</script>

<div class="setting">
  <Board pieces={scene.pieces} {near} owing={scene.owing} hopping={scene.hopping} {ms}>
    {#snippet under()}
      {#each colours as { colour } (colour)}
        <Corner
          {colour}
          arm={armOf(colour, near)}
          player={board.seating.playing(colour)}
          home={scene.pieces.filter((piece) => piece.colour === colour && piece.place === HOME)
            .length}
          pieces={rules.pieces}
          owesCapture={scene.owing.includes(colour)}
          cowries={rules.cowries}
          lastThrow={scene.lastThrows[colour]}
          tumbling={scene.tumbling === colour}
          lit={board.mover === colour}
          {ms}
        >
          {@render badge?.(colour)}
        </Corner>
      {/each}
      <Marks {scene} {near} {open} {pointed} />
    {/snippet}
    <Stacks {board} {near} {open} {pointed} />
  </Board>
</div>

<style>
  .setting {
    width: calc(100cqmin - 4px);
  }
</style>
