<!-- The cloth with each colour's corner, the open moves, and the pieces as controls. -->
<script lang="ts">
  import Room from "../../../board/Room.svelte";
  import type { BoardProps } from "../../module";
  import { openMoves } from "../controls/open-moves";
  import { boardOf, nearColour } from "../words/standing";
  import Board from "./Board.svelte";
  import Corner from "./Corner.svelte";
  import Ghosts from "./Ghosts.svelte";
  import { ALONG, depthFor, type Lie } from "./geometry";
  import Paths from "./Paths.svelte";
  import Stacks from "./Stacks.svelte";
  import type { Scene } from "./scene";
  import { stacksOf } from "./stacks";
  import Trails from "./Trails.svelte";
  import Worths from "./Worths.svelte";

  const { board, badge }: BoardProps<Scene> = $props();
  const { scene, ms } = $derived(board.playback);
  const { colours } = $derived(boardOf(board.view.game));
  const near = $derived(nearColour(board.view));
  let depth = $state(ALONG);
  const lie: Lie = $derived({ near, depth });
  const { open, pointed } = $derived(openMoves(board));
  const pieces = $derived(scene.pieces);
  const stacks = $derived(stacksOf(pieces, lie));
</script>

<Room onmeasure={(width, height) => (depth = depthFor(width, height))} />
<div class="setting">
  <Board {scene} {lie} {ms}>
    {#snippet behind()}
      {#each colours as { colour } (colour)}
        <Corner {board} {colour} {lie}>{@render badge?.(colour)}</Corner>
      {/each}
    {/snippet}
    {#snippet under()}
      <Trails {scene} {lie} faint={open.length > 0} />
      <Paths {open} {pointed} {stacks} {lie} />
    {/snippet}
    <Ghosts {open} {pointed} {stacks} {lie} />
    <Stacks {board} {stacks} {lie} {open} {pointed} />
    {#if board.worths.value}
      <Worths worths={board.worths.value} {open} {lie} />
    {/if}
  </Board>
</div>

<style>
  .setting {
    width: calc(100cqmin - clamp(4px, 10cqmin - 2.5rem, 2.5rem));
  }
</style>
