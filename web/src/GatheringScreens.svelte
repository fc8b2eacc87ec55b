<!-- The screens of a gathering, which the first page and the static site do without. -->
<script lang="ts">
  import type { GatheringRoute } from "./router.svelte";
  import Found from "./screens/gathering/Found.svelte";
  import GatheringScreen from "./screens/gathering/GatheringScreen.svelte";

  const { route }: { route: GatheringRoute } = $props();
</script>

{#if route.screen === "gather"}
  <Found />
{:else}
  <GatheringScreen id={route.gathering} key={route.key} screen={route.screen} />
{/if}
