<script lang="ts">
  import Setting from "../../ui/Setting.svelte";
  import Handful from "./Handful.svelte";
</script>

<Setting name="counters">
  {#snippet picture(counters)}
    <span class="cup"><Handful shells={6} {counters} /></span>
  {/snippet}
</Setting>

<style>
  .cup {
    position: relative;
    flex: none;
    width: 2.4rem;
    height: 2.4rem;
    border-radius: 50%;
    background: radial-gradient(#7f4218, #3a1906);
    pointer-events: none;
  }
</style>
