<script lang="ts">
  import Crest from "../../board/Crest.svelte";
  import type { Seat } from "../../generated/protocol";

  const { winners }: { winners: Seat[] } = $props();
</script>

<Crest>
  {#snippet drawn()}
    {#each winners as colour, index (colour)}
      <use
        href="#piece-{colour}"
        transform="translate({(index - (winners.length - 1) / 2) * 4.6}) scale(.085)"
      />
    {/each}
  {/snippet}
</Crest>
