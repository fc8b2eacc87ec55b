<!-- What stands for a seat beside its name: its colour if it goes by that, or else its player. -->
<script lang="ts">
  import type { Seat } from "../generated/protocol";
  import SeatMark from "../ui/SeatMark.svelte";
  import Portrait from "./Portrait.svelte";
  import type { Seating } from "./seating";

  const { seating, seat }: { seating: Seating; seat: Seat } = $props();
</script>

{#if seating.byColour}
  <SeatMark {seat} />
{:else}
  <Portrait {seating} {seat} />
{/if}
