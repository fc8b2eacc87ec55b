<!-- The screens for learning, puzzles and review, which the first page does without. -->
<script lang="ts">
  import { GAMES, loadGame } from "./games";
  import type { Route } from "./router.svelte";
  import GuideScreen from "./screens/learn/GuideScreen.svelte";
  import History from "./screens/learn/History.svelte";
  import Learn from "./screens/learn/Learn.svelte";
  import Lesson from "./screens/learn/Lesson.svelte";
  import Puzzle from "./screens/puzzle/Puzzle.svelte";
  import Games from "./screens/review/Games.svelte";
  import ReviewScreen from "./screens/review/ReviewScreen.svelte";
  import Unopened from "./ui/Unopened.svelte";

  const { route }: { route: Route } = $props();
</script>

{#if route.screen === "learn"}
  <Learn />
{:else if route.screen === "lesson" || route.screen === "guide"}
  {const Screen = $derived(route.screen === "lesson" ? Lesson : GuideScreen)}
  {#await loadGame(route.module.kind)}
    <Unopened />
  {:then module}
    <Screen {module} name={route.name} />
  {/await}
{:else if route.screen === "history"}
  {#await Promise.all(GAMES.map(({ kind }) => loadGame(kind)))}
    <Unopened />
  {:then modules}
    <History {modules} />
  {/await}
{:else if route.screen === "puzzle"}
  <Puzzle position={route.position} />
{:else if route.screen === "games"}
  <Games />
{:else if route.screen === "review"}
  <ReviewScreen table={route.table} key={route.key} />
{/if}
