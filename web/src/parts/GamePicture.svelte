<!-- A game in play, laid on the verandah floor: the real board, as a picture. -->
<script lang="ts">
  import PachisiBoard from "../games/pachisi/Board.svelte";
  import type { Piece } from "../games/pachisi/presenter";
  import PallanguzhiBoard from "../games/pallanguzhi/Board.svelte";
  import { WIDE } from "../games/pallanguzhi/layout";
  import type { GameKind } from "../generated/protocol";

  const { game }: { game: GameKind } = $props();

  const cups = [6, 2, 7, 0, 5, 3, 6, 4, 6, 1, 7, 3, 0, 5];
  const steps = { Y: [0, 5, 17, 70], R: [0, 0, 14, 37], B: [0, 12, 33, 81], G: [0, 0, 3, 19] };
  const pieces = Object.entries(steps).flatMap(([colour, places]) =>
    places.map((place, index) => ({ id: colour + index, colour, place }) as Piece),
  );
</script>

<div class="floor" aria-hidden="true">
  <div class={game}>
    {#if game === "pallanguzhi"}
      <PallanguzhiBoard
        scene={{ cups, stores: [16, 13], round: 1, trail: [] }}
        layout={WIDE}
        near="S"
        numerals={false}
      />
    {:else}
      <PachisiBoard {pieces} near="Y" />
    {/if}
  </div>
</div>

<style>
  .floor {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: radial-gradient(circle at 45% 35%, #a6452a, #57190f 85%);
    container-type: size;
  }

  .floor > div {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }

  .pallanguzhi {
    width: max(118cqw, 190cqh);
    rotate: -17deg;
  }

  .pachisi {
    width: max(118cqw, 150cqh);
    rotate: -17deg;
  }
</style>
