<script lang="ts">
  import KolamLines from "./KolamLines.svelte";
  import type { Kolam } from "./kolam";

  const { kolam, height }: { kolam: Kolam; height: string } = $props();
</script>

<svg
  viewBox="{-kolam.width / 2} {-kolam.height / 2} {kolam.width} {kolam.height}"
  style:height={height}
  aria-hidden="true"
>
  <KolamLines {kolam} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    max-width: 100%;
    margin-inline: auto;
    color: var(--kolam);
  }
</style>
