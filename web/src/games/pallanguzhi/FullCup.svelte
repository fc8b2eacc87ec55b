<!-- A cup by itself, with six counters in it. A crest gives it a size and a rim. -->
<script lang="ts">
  import type { Settings } from "../../browser/settings.svelte";
  import Handful from "./Handful.svelte";

  const { counters }: { counters?: Settings["counters"] } = $props();
</script>

<span><Handful shells={6} {counters} /></span>

<style>
  span {
    position: relative;
    flex: none;
    width: var(--trophy-size, 2.4rem);
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(#7f4218, #3a1906);
    box-shadow: var(--trophy-rim, none);
    pointer-events: none;
  }
</style>
