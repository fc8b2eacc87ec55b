<!-- The screens for learning, rule sets, practice, analysis and the player, which the first page does without. -->
<script lang="ts">
  import { GAMES, loadGame } from "./games";
  import type { Route } from "./router.svelte";
  import AnalysisScreen from "./screens/analysis/AnalysisScreen.svelte";
  import SetUp from "./screens/analysis/SetUp.svelte";
  import GuideScreen from "./screens/learn/GuideScreen.svelte";
  import History from "./screens/learn/History.svelte";
  import Learn from "./screens/learn/Learn.svelte";
  import Lesson from "./screens/learn/Lesson.svelte";
  import Primer from "./screens/learn/Primer.svelte";
  import DrillScreen from "./screens/practice/DrillScreen.svelte";
  import PracticeScreen from "./screens/practice/PracticeScreen.svelte";
  import ProgressScreen from "./screens/practice/ProgressScreen.svelte";
  import PuzzleScreen from "./screens/practice/PuzzleScreen.svelte";
  import ReviewScreen from "./screens/review/ReviewScreen.svelte";
  import Family from "./screens/rules/Family.svelte";
  import RulesScreen from "./screens/rules/RulesScreen.svelte";
  import DevicesScreen from "./screens/you/DevicesScreen.svelte";
  import Games from "./screens/you/Games.svelte";
  import SettingsScreen from "./screens/you/SettingsScreen.svelte";
  import UseLink from "./screens/you/UseLink.svelte";
  import You from "./screens/you/You.svelte";
  import Unopened from "./ui/Unopened.svelte";

  const { route }: { route: Route } = $props();
</script>

{#if route.screen === "learn"}
  <Learn />
{:else if "module" in route}
  {#await loadGame(route.module.kind)}
    <Unopened />
  {:then module}
    {#if route.screen === "family"}
      <Family {module} chosen={route.chosen} />
    {:else if route.screen === "rules"}
      <RulesScreen {module} rules={route.rules} sentName={route.name} />
    {:else if route.screen !== "start"}
      {const Screen = $derived(
        { lesson: Lesson, guide: GuideScreen, primer: Primer }[route.screen],
      )}
      <Screen {module} name={route.name} />
    {/if}
  {/await}
{:else if route.screen === "history"}
  {#await Promise.all(GAMES.map(({ kind }) => loadGame(kind)))}
    <Unopened />
  {:then modules}
    <History {modules} />
  {/await}
{:else if route.screen === "puzzle"}
  <PuzzleScreen position={route.position} packed={route.packed} />
{:else if route.screen === "drill"}
  <DrillScreen />
{:else if route.screen === "practice"}
  <PracticeScreen />
{:else if route.screen === "board"}
  <AnalysisScreen packed={route.packed} place={route.place ?? 0} lines={route.lines} />
{:else if route.screen === "set-up"}
  <SetUp packed={route.packed} />
{:else if route.screen === "game"}
  <ReviewScreen packed={route.packed ?? ""} sharedAt={route.place} />
{:else if route.screen === "you"}
  {#if route.key}
    <UseLink key={route.key} />
  {:else}
    <You />
  {/if}
{:else if route.screen === "progress"}
  <ProgressScreen />
{:else if route.screen === "devices"}
  <DevicesScreen />
{:else if route.screen === "settings"}
  <SettingsScreen />
{:else if route.screen === "games"}
  <Games />
{:else if route.screen === "review"}
  <ReviewScreen table={route.table} key={route.key} />
{/if}
