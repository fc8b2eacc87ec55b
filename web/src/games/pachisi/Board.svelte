<!-- The cloth and its pieces. `under` and `children` are laid below and above the pieces. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Surface from "../../art/Surface.svelte";
  import { offset } from "../../art/scatter";
  import type { Colour } from "../../generated/protocol";
  import Cloth from "./Cloth.svelte";
  import { RETURNING, WAITING } from "./generated";
  import { SIZE } from "./geometry";
  import type { Piece } from "./presenter";
  import { spotOf, stacksOf } from "./stacks";

  interface Props {
    pieces: Piece[];
    near: Colour;
    /** The colours that cannot yet turn for home, and so have no piece lying on its side. */
    owing?: Colour[];
    hopping?: string;
    /** How long a piece has to reach a new place. */
    ms?: number;
    under?: Snippet;
    children?: Snippet;
  }

  const { pieces, near, owing = [], hopping, ms = 0, under, children }: Props = $props();

  // A hopping piece passes over the others without making them shuffle.
  const stacks = $derived([
    ...stacksOf(
      pieces.filter(({ id }) => id !== hopping),
      near,
    ),
    ...stacksOf(
      pieces.filter(({ id }) => id === hopping),
      near,
    ),
  ]);
</script>

<Surface width={SIZE} height={SIZE}>
  <Cloth {near} />
  {@render under?.()}
  <div class="layer pieces" aria-hidden="true">
    {#each pieces as piece (piece.id)}
      {const stack = $derived(stacks.find((each) => each.pieces.includes(piece)))}
      {#if stack}
        {const { x, y } = $derived(spotOf(stack, piece))}
        <div
          class={[
            "piece",
            {
              hopping: piece.id === hopping,
              returning: RETURNING.includes(piece.place) && !owing.includes(piece.colour),
            },
          ]}
          style:translate={offset({ x, y })}
          style:transition-duration="{ms}ms"
          style:scale={stack.scale}
          style:z-index={piece.id === hopping ? 2 * SIZE : Math.round(y + SIZE)}
        >
          <div
            class="layer body"
            style:animation-duration={piece.id === hopping ? `${ms}ms` : undefined}
          >
            <svg class="layer" viewBox="-30 -32 60 60" aria-hidden="true">
              <use href="#piece-{piece.colour}" />
            </svg>
          </div>
          {#if stack.pieces.length > 1 && piece.place !== WAITING}
            <span>{stack.pieces.length}</span>
          {/if}
        </div>
      {/if}
    {/each}
  </div>
  {@render children?.()}
</Surface>

<style>
  .pieces {
    isolation: isolate;
  }

  .piece {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(68 * var(--unit));
    height: calc(68 * var(--unit));
    margin: calc(-37 * var(--unit)) calc(-34 * var(--unit));
    background: radial-gradient(closest-side, #1c090299, transparent) 50% 130% / 110% 50% no-repeat;
    transition-property: translate;
    transition-timing-function: ease-in-out;
    contain: size layout;
  }

  .hopping {
    transition-timing-function: linear;
    will-change: translate;
  }

  .hopping .body {
    animation: hop ease-out infinite;
  }

  .returning svg {
    rotate: 90deg;
  }

  span {
    position: absolute;
    top: -18%;
    right: -24%;
    width: 1.15em;
    border: 1px solid var(--lacquer);
    border-radius: 50%;
    background: var(--ivory);
    color: var(--lacquer);
    font-size: max(0.68rem, 25 * var(--unit));
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }

  @keyframes hop {
    50% {
      translate: 0 -30%;
    }
  }
</style>
