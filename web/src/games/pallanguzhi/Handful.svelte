<!-- Shells off the board, bunched as they would lie in a cup. -->
<script lang="ts">
  import type { Settings } from "../../browser/settings.svelte";
  import Heap from "./Heap.svelte";
  import { inCup } from "./layout";

  const MOST_DRAWN = 12;

  const { shells, counters }: { shells: number; counters?: Settings["counters"] } = $props();
</script>

<Heap
  shells={Math.min(shells, MOST_DRAWN)}
  place={(index) => inCup(0, index)}
  seed={0}
  {counters}
/>
