<!-- A cup as it is at the start. -->
<script lang="ts">
  import type { Answers } from "../../module";
  import FullCup from "./FullCup.svelte";

  const { answers }: { answers: Answers } = $props();
</script>

<span><FullCup shells={Number(answers.shells)} /></span>

<style>
  span {
    display: flex;
    justify-content: center;
  }
</style>
