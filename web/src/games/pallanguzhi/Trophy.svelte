<!-- A full cup, for the middle of a crest. -->
<script lang="ts">
  import Handful from "./Handful.svelte";
</script>

<div class="cup"><Handful shells={6} /></div>

<style>
  .cup {
    position: relative;
    width: calc(var(--height) * 0.5);
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(#7f4218, #3a1906);
    box-shadow:
      0 0 0 3px #dcae57,
      0 0.3rem 0.8rem #000a;
  }
</style>
