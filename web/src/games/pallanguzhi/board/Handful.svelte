<!-- Shells off the board, bunched as they would lie in a cup. -->
<script lang="ts">
  import type { Settings } from "../../../browser/settings.svelte";
  import Heap from "./Heap.svelte";
  import { inCup } from "./layout";

  const MOST_DRAWN = 12;

  interface Props {
    shells: number;
    small?: boolean;
    counters?: Settings["counters"];
  }

  const { shells, small = false, counters }: Props = $props();
</script>

<Heap
  shells={Math.min(shells, MOST_DRAWN)}
  place={(index) => inCup(0, index, small)}
  seed={0}
  {counters}
/>
