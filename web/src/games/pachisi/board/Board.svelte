<!-- The cloth and its pieces. `behind` goes under the yards, `under` the pieces, and `children` over all. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Surface from "../../../art/Surface.svelte";
  import { RETURNING } from "../generated";
  import Cloth from "./Cloth.svelte";
  import { heightOf, type Lie, WIDTH } from "./geometry";
  import Piece from "./Piece.svelte";
  import type { Scene } from "./scene";
  import { spotOf, stacksOf, standApart } from "./stacks";
  import Yards from "./Yards.svelte";

  interface Props {
    scene: Pick<Scene, "pieces" | "owing" | "travel">;
    lie: Lie;
    /** How long a piece that has just set off has to reach its place. */
    ms?: number;
    behind?: Snippet;
    under?: Snippet;
    children?: Snippet;
  }

  const { scene, lie, ms = 0, behind, under, children }: Props = $props();
  const { pieces, owing, travel } = $derived(scene);

  // A piece that is on its way does not make the others shuffle.
  const stacks = $derived(
    [false, true].flatMap((travels) =>
      stacksOf(
        pieces.filter(({ id }) => (id === travel?.id) === travels),
        lie,
      ),
    ),
  );
</script>

<Surface width={WIDTH} height={heightOf(lie)}>
  <Cloth {lie} />
  {@render behind?.()}
  <Yards {pieces} {lie} />
  {@render under?.()}
  <div class="layer pieces" aria-hidden="true">
    {#each pieces as piece (piece.id)}
      {const stack = $derived(stacks.find((each) => each.pieces.includes(piece)))}
      {#if stack}
        <Piece
          {piece}
          {lie}
          at={spotOf(stack, piece, lie)}
          scale={stack.scale}
          count={standApart(piece.place) ? 1 : stack.pieces.length}
          lying={RETURNING.includes(piece.place) && !owing.includes(piece.colour)}
          travel={travel?.id === piece.id ? { from: travel.from, ms } : undefined}
        />
      {/if}
    {/each}
  </div>
  {@render children?.()}
</Surface>

<style>
  .pieces {
    isolation: isolate;
  }
</style>
