<!-- A kolam's line, running along an edge for as far as that goes. -->
<script lang="ts">
  import KolamLines from "./KolamLines.svelte";
  import { kolam } from "./kolam";

  const CHAIN = kolam(["ooo"]);
  const id = $props.id();
</script>

<svg aria-hidden="true">
  <pattern {id} x="50%" width="16" height="16" viewBox="-1 -1 2 2" patternUnits="userSpaceOnUse">
    <KolamLines kolam={CHAIN} />
  </pattern>
  <rect width="100%" height="16" fill="url(#{id})" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 16px;
    color: var(--kolam);
  }
</style>
