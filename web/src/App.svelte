<script lang="ts">
  import Symbols from "./art/Symbols.svelte";
  import Home from "./home/Home.svelte";
  import Options from "./home/Options.svelte";
  import { t } from "./i18n/i18n.svelte";
  import { whyRefused } from "./i18n/refusals";
  import GuideScreen from "./learn/GuideScreen.svelte";
  import History from "./learn/History.svelte";
  import Learn from "./learn/Learn.svelte";
  import Lesson from "./learn/Lesson.svelte";
  import { provideLink } from "./net/link";
  import { SocketLink } from "./net/socket.svelte";
  import Puzzle from "./puzzle/Puzzle.svelte";
  import Games from "./review/Games.svelte";
  import ReviewScreen from "./review/ReviewScreen.svelte";
  import { route } from "./router.svelte";
  import { settings } from "./settings.svelte";
  import { wakeSound } from "./table/sound";
  import TableScreen from "./table/TableScreen.svelte";
  import { ignoreHeldEnter } from "./ui/input";

  const link = new SocketLink();
  provideLink(link);
  const current = $derived(route());

  $effect(() => {
    document.documentElement.dataset.theme = settings.theme;
  });
</script>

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
    <Home {link} />
  {/if}
{/key}

<div role="status">
  {#if link.lost}
    <p class="lost">{link.turnedAway ? whyRefused(link.turnedAway) : t("reconnecting")}</p>
  {/if}
</div>

<style>
  .lost {
    position: fixed;
    inset: 0.5rem 0 auto;
    width: fit-content;
    max-width: 90vw;
    margin: auto;
    padding: 0.4rem 1rem;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--page);
    pointer-events: none;
    /* Most losses heal before this, and are not worth a word. */
    animation: appear 200ms 700ms backwards;
  }
</style>
