<script lang="ts">
  import Board from "./Board.svelte";
  import { COLOURS } from "./geometry";

  const steps = { Y: [0, 5, 17, 70], R: [0, 0, 14, 37], B: [0, 12, 33, 81], G: [0, 0, 3, 19] };
  const pieces = COLOURS.flatMap((colour) =>
    steps[colour].map((place, index) => ({ id: colour + index, colour, place })),
  );
</script>

<Board {pieces} near="Y" />
