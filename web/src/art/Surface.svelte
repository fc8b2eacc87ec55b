<!--
  A board's box. It tells what is laid on it the length of one of the board's own units, as
  `--unit`. Container units would do the same, but restyle the whole board on every change to it.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { width, height, children }: { width: number; height: number; children: Snippet } =
    $props();
  let box: DOMRectReadOnly | undefined = $state();
</script>

<div
  style:aspect-ratio={width / height}
  style:--unit="{(box?.width ?? 0) / width}px"
  bind:contentRect={box}
>
  {#if box}
    {@render children()}
  {/if}
</div>

<style>
  div {
    position: relative;
    user-select: none;
  }
</style>
