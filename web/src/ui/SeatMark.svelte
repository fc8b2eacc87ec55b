<!-- A seat's sign, which its game draws. -->
<script lang="ts">
  import type { Seat } from "../generated/protocol";

  const { seat, near = true }: { seat: Seat; near?: boolean } = $props();
</script>

<svg viewBox="-30 -32 60 62" aria-hidden="true">
  <use href="#seat-{seat}-{near ? "near" : "far"}" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.6em;
    height: 1.6em;
  }
</style>
