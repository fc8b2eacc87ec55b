<!-- A cup by itself, full of counters. A crest gives it a size and a rim. -->
<script lang="ts">
  import type { Settings } from "../../../browser/settings.svelte";
  import Handful from "../board/Handful.svelte";
  import { needsSmallShells } from "../board/layout";

  const { shells = 6, counters }: { shells?: number; counters?: Settings["counters"] } = $props();
</script>

<span><Handful {shells} small={needsSmallShells(shells)} {counters} /></span>

<style>
  span {
    position: relative;
    flex: none;
    width: var(--portrait, 2.4rem);
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(#7f4218, #3a1906);
    box-shadow: var(--trophy-rim, none);
    pointer-events: none;
  }
</style>
