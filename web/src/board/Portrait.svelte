<!-- Whoever has a seat: a person's emblem, or the computer's creature. -->
<script lang="ts">
  import Medallion from "../art/Medallion.svelte";
  import type { Seat } from "../generated/protocol";
  import type { Mood } from "./presenter";
  import type { Seating } from "./seating";

  const { seating, seat, mood }: { seating: Seating; seat: Seat; mood?: Mood } = $props();
</script>

<Medallion
  emblem={seating.emblem(seat)}
  level={seating.level(seat)}
  look={seating.computerNumber(seat)}
  {mood}
/>
