<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Symbols from "./art/Symbols.svelte";
  import Home from "./home/Home.svelte";
  import Options from "./home/Options.svelte";
  import GuideScreen from "./learn/GuideScreen.svelte";
  import History from "./learn/History.svelte";
  import Learn from "./learn/Learn.svelte";
  import Lesson from "./learn/Lesson.svelte";
  import { type Link, provideLink } from "./net/link";
  import Puzzle from "./puzzle/Puzzle.svelte";
  import Games from "./review/Games.svelte";
  import ReviewScreen from "./review/ReviewScreen.svelte";
  import { route } from "./router.svelte";
  import { settings } from "./settings.svelte";
  import { wakeSound } from "./table/sound";
  import TableScreen from "./table/TableScreen.svelte";
  import { ignoreHeldEnter } from "./ui/input";
  import { ignoreSlips } from "./ui/taps";

  /** `footer` goes at the foot of the first screen. */
  const { link, footer }: { link: Link; footer?: Snippet } = $props();
  provideLink(untrack(() => link));
  const current = $derived(route());

  $effect(() => {
    document.documentElement.dataset.theme = settings.theme;
  });
</script>

<svelte:window onclickcapture={ignoreSlips} />
<svelte:document onclick={wakeSound} onkeyup={wakeSound} onkeydown={ignoreHeldEnter} />

<Symbols />

{#key current}
  {#if current.screen === "table"}
    <TableScreen {link} id={current.table} key={current.key} />
  {:else if current.screen === "options"}
    <Options {link} game={current.game} />
  {:else if current.screen === "learn"}
    <Learn />
  {:else if current.screen === "lesson"}
    <Lesson {link} name={current.name} />
  {:else if current.screen === "guide"}
    <GuideScreen {link} name={current.name} />
  {:else if current.screen === "history"}
    <History />
  {:else if current.screen === "puzzle"}
    <Puzzle {link} position={current.position} />
  {:else if current.screen === "games"}
    <Games {link} />
  {:else if current.screen === "review"}
    <ReviewScreen {link} table={current.table} key={current.key} />
  {:else}
    <Home {link} {footer} asked={current.screen === "faraway" ? current.way : undefined} />
  {/if}
{/key}
