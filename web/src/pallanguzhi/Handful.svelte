<!-- Shells in the air, bunched as they would lie in a cup. -->
<script lang="ts">
  import { scatter, upTo } from "../art/scatter";
  import type { Settings } from "../settings.svelte";
  import Counter from "./Counter.svelte";
  import { inCup } from "./layout";

  const MOST_DRAWN = 12;

  const { shells, counters }: { shells: number; counters?: Settings["counters"] } = $props();
</script>

<svg class="layer" viewBox="-47 -47 94 94" aria-hidden="true">
  {#each upTo(Math.min(shells, MOST_DRAWN)) as index (index)}
    <Counter transform={inCup(0, index)} look={scatter(index)} {counters} />
  {/each}
</svg>
