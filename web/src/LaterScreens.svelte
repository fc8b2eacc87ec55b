<!-- The screens for learning, puzzles and review, which the first page does without. -->
<script lang="ts">
  import type { Link } from "./net/link";
  import type { Route } from "./router.svelte";
  import GuideScreen from "./screens/learn/GuideScreen.svelte";
  import History from "./screens/learn/History.svelte";
  import Learn from "./screens/learn/Learn.svelte";
  import Lesson from "./screens/learn/Lesson.svelte";
  import Puzzle from "./screens/puzzle/Puzzle.svelte";
  import Games from "./screens/review/Games.svelte";
  import ReviewScreen from "./screens/review/ReviewScreen.svelte";

  const { link, route }: { link: Link; route: Route } = $props();
</script>

{#if route.screen === "learn"}
  <Learn />
{:else if route.screen === "lesson"}
  <Lesson {link} name={route.name} />
{:else if route.screen === "guide"}
  <GuideScreen {link} name={route.name} />
{:else if route.screen === "history"}
  <History />
{:else if route.screen === "puzzle"}
  <Puzzle {link} position={route.position} />
{:else if route.screen === "games"}
  <Games {link} />
{:else if route.screen === "review"}
  <ReviewScreen {link} table={route.table} key={route.key} />
{/if}
