<!-- A seat's sign: its piece in Pachisi, or a cowrie in Pallanguzhi, mouth up for the far row. -->
<script lang="ts">
  import { isColour } from "../games/pachisi/geometry";
  import type { Seat } from "../generated/protocol";

  const { seat, near = true }: { seat: Seat; near?: boolean } = $props();
</script>

<svg viewBox="-30 -32 60 62" aria-hidden="true">
  {#if isColour(seat)}
    <use href="#piece-{seat}" />
  {:else}
    <use href="#cowrie-{near ? 0 : 1}" transform="rotate(-60) scale(1.5)" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1.6em;
    height: 1.6em;
  }
</style>
