<!-- The screens for learning, puzzles and review, which the first page does without. -->
<script lang="ts">
  import GuideScreen from "./learn/GuideScreen.svelte";
  import History from "./learn/History.svelte";
  import Learn from "./learn/Learn.svelte";
  import Lesson from "./learn/Lesson.svelte";
  import type { Link } from "./net/link";
  import Puzzle from "./puzzle/Puzzle.svelte";
  import Games from "./review/Games.svelte";
  import ReviewScreen from "./review/ReviewScreen.svelte";
  import type { Route } from "./router.svelte";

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
