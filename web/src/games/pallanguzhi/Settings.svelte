<script lang="ts">
  import Setting from "../../ui/Setting.svelte";
  import FullCup from "./pictures/FullCup.svelte";
</script>

<Setting name="counters">
  {#snippet picture(counters)}
    <FullCup {counters} />
  {/snippet}
</Setting>
