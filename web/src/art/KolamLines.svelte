<script lang="ts">
  import type { Kolam } from "./kolam";

  const { kolam, transform }: { kolam: Kolam; transform?: string } = $props();
</script>

<g {transform} fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
  <path d={kolam.line} stroke-width="0.13" />
  <path d={kolam.dots} stroke-width="0.34" />
</g>
