<!-- Counters lying together, drawn about the middle of the box that holds this. -->
<script lang="ts">
  import { scatter, upTo } from "../../../art/scatter";
  import { type Settings, settings } from "../../../browser/settings.svelte";
  import { CUP_RADIUS } from "./layout";

  interface Props {
    shells: number;
    /** Where the counter with this index lies, in a box of one cup's size. */
    place: (index: number) => string;
    /** Makes this heap unlike the others. */
    seed: number;
    counters?: Settings["counters"];
  }

  const SYMBOLS = { cowries: "cowrie", tamarind: "tamarind", manjadi: "manjadi" };

  const { shells, place, seed, counters = settings.counters }: Props = $props();

  // Counters that leave are only hidden, since making them afresh is most of a drop's cost.
  let most = 0;
  const made = $derived.by(() => {
    most = Math.max(most, shells);
    return most;
  });
</script>

<svg
  class="layer"
  viewBox="{-CUP_RADIUS} {-CUP_RADIUS} {2 * CUP_RADIUS} {2 * CUP_RADIUS}"
  aria-hidden="true"
>
  {#each upTo(made) as index (index)}
    <!-- Some cowries lie mouth up, and some seeds are darker. -->
    <use
      href="#{SYMBOLS[counters]}-{scatter(index, seed) < 0.3 ? 1 : 0}"
      transform={place(index)}
      visibility={index < shells ? undefined : "hidden"}
    />
  {/each}
</svg>
