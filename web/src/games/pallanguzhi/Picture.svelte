<script lang="ts">
  import Board from "./Board.svelte";
  import { WIDE } from "./layout";

  const cups = [6, 2, 7, 0, 5, 3, 6, 4, 6, 1, 7, 3, 0, 5];
</script>

<Board
  scene={{ cups, stores: [16, 13], round: 1, trail: [] }}
  layout={WIDE}
  near="S"
  numerals={false}
/>
