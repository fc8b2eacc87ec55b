<!-- A seat's sign, which its game draws. -->
<script lang="ts">
  import type { Seat } from "../generated/protocol";

  const { seat }: { seat: Seat } = $props();
</script>

<svg viewBox="-30 -32 60 62" aria-hidden="true">
  <use href="#seat-{seat}" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.6em;
    height: 1.6em;
  }
</style>
