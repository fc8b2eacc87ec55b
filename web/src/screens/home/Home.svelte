<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { BORDER } from "../../art/kolam";
  import Ornament from "../../art/Ornament.svelte";
  import { ownEmblem, rememberEmblem } from "../../board/own-emblem";
  import {
    BOARD_LINK,
    GAMES_LINK,
    type InviteOrCode,
    LEARN_LINK,
    PRACTICE_LINK,
    YOU_LINK,
  } from "../../browser/links";
  import { HAS_SERVER } from "../../browser/reach";
  import { hasSiteName, siteName } from "../../browser/site.svelte";
  import { GAMES } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import { isRemoved, removalOf, removeNow } from "../../lists/removals.svelte";
  import { gatheringAt, straightThere } from "../../net/gathering.svelte";
  import { Overview } from "../../net/overview.svelte";
  import { junction } from "../../net/platforms";
  import { player } from "../../net/player.svelte";
  import { onNewDay, type Practice, practise } from "../../net/practice";
  import { serverTime } from "../../net/server-time.svelte";
  import EmblemChoice from "../../profile/EmblemChoice.svelte";
  import SettingsForm from "../../profile/SettingsForm.svelte";
  import { NewGame } from "../../setup/new-game.svelte";
  import DailyLink from "../../study/DailyLink.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { arrive } from "../../ui/input";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Footer from "./Footer.svelte";
  import GameCard from "./GameCard.svelte";
  import Gatherings from "./Gatherings.svelte";
  import InProgress from "./InProgress.svelte";
  import InviteOrJoin from "./InviteOrJoin.svelte";
  import People from "./People.svelte";
  import Waiting from "./Waiting.svelte";

  /** Untouched games are not shown. The latest are kept all the same, since tabs may have them open. */
  const UNTOUCHED_KEPT = 5;
  /** A contest's game with no clock calls its players only this soon after a change. */
  const FRESH_MS = 60_000;

  const { asked }: { asked?: InviteOrCode } = $props();
  const newGame = new NewGame();
  const overview = new Overview();
  const listed = $derived(overview.tables.filter(({ table }) => !isRemoved(table)));
  const tables = $derived(listed.filter(({ view }) => !view.untouched));
  let settingsOpen = $state(false);

  let practice: Practice | undefined = $state.raw();

  $effect(() => {
    // A listing may bring practice from another device.
    void junction?.syncing.listings;
    untrack(readPractice);
  });
  onMount(() => onNewDay(readPractice));

  /** A page that is left open comes back on another day. */
  async function readPractice(): Promise<void> {
    const reply = document.hidden ? undefined : await practise({ type: "read" });
    if (reply?.type === "practice") practice = reply;
  }

  // A page that was opened here follows no gathering, and would miss a round.
  const calling = $derived(
    tables.find(
      ({ view }) =>
        view.refereed &&
        !view.result &&
        !view.paused &&
        (view.clock || untrack(serverTime) - view.updated_at < FRESH_MS),
    )?.view.gathering,
  );
  $effect(() => {
    const id = calling;
    if (id) return untrack(() => gatheringAt(id).use({ detail: "summons", usher: straightThere }));
  });

  $effect(() => {
    const spare = overview.tables.filter(({ view }) => view.untouched && !view.result);
    for (const { table } of spare.slice(UNTOUCHED_KEPT))
      if (!removalOf(table)) void removeNow(table);
  });
</script>

<svelte:document onvisibilitychange={readPractice} />

<main class={["column", { returning: tables.length > 0, unanswered: !overview.isAnswered }]}>
  <header>
    <Ornament kolam={BORDER} height="clamp(2rem, 6vh, 3.4rem)" />
    <h1 class={{ own: hasSiteName() }} dir="auto" {@attach arrive}>{siteName()}</h1>
    <p class="soft tagline">{t("tagline")}</p>
    <LanguagePicker />
    {#if HAS_SERVER}
      <a class="button quiet" href={YOU_LINK} aria-label={t("you")} title={t("you")}>
        <Icon name="person" />
      </a>
    {/if}
    <button
      type="button"
      class="button quiet"
      aria-label={t("settings")}
      onclick={() => (settingsOpen = true)}
    >
      <Icon name="menu" />
    </button>
  </header>

  <Problem refusal={newGame.refusal} />

  <Waiting {tables} />

  <div class="games column">
    {#key player.changesElsewhere}
      {#each GAMES as module (module.kind)}
        <GameCard {module} {newGame} />
      {/each}
    {/key}
  </div>

  <nav class="button-row">
    <a class="button" href={LEARN_LINK}><Icon name="lamp" />{t("learn")}</a>
    <InviteOrJoin {asked} />
    <DailyLink {practice} />
    <a class="button" href={GAMES_LINK}><Icon name="log" />{t("your-games")}</a>
  </nav>
  <p class="keen">
    <a class="button quiet" href={PRACTICE_LINK}>{t("practice")}</a>
    <a class="button quiet" href={BOARD_LINK}>{t("analysis-board")}</a>
  </p>
  <Problem refusal={overview.refusal} />
  <Gatherings gatherings={overview.gatherings} />
  <People people={overview.people} />
  <InProgress tables={tables.filter(({ view }) => !view.result && view.call !== "challenge")} />
  <Footer />
</main>

{#if settingsOpen}
  <Dialog title={t("settings")} onclose={() => (settingsOpen = false)}
    ><SettingsForm /><EmblemChoice value={ownEmblem()} onchange={rememberEmblem} /></Dialog
  >
{/if}

<style>
  main {
    position: relative;
    gap: min(1.75rem, 2.5vh);
    max-width: 68rem;
    margin: auto;
    padding: min(2.5rem, 2.5vh) min(1.5rem, 2.5vw) 2rem;
  }

  header {
    position: relative;
    text-align: center;
  }

  header > .button {
    position: absolute;
    top: 0;
    right: 0;
  }

  header > a.button {
    right: auto;
    left: 0;
  }

  /* What waits goes above the games, so they hold back a moment rather than move under a finger. */
  .unanswered > :is(.games, nav, .keen) {
    animation: hold-back 0.4s;
  }

  @keyframes hold-back {
    from,
    to {
      visibility: hidden;
    }
  }

  @media (max-height: 50rem) {
    .returning .tagline,
    .returning header > :global(svg) {
      display: none;
    }
  }

  h1 {
    font-size: clamp(2rem, 7vmin, 3.6rem);
  }

  /* A site's own name may be long, and must keep clear of the buttons in the corners. */
  h1.own {
    padding-inline: 2.75rem;
    font-size: clamp(1.4rem, 6vmin, 3rem);
    overflow-wrap: anywhere;
  }

  .games {
    gap: min(1.5rem, 3vw);
  }

  nav > :global(.button) {
    flex-basis: 9.5rem;
    min-height: 3.25rem;
    padding-inline: 0.6rem;
    border-color: var(--line);
    border-radius: 1.1rem;
    box-shadow: 0 0.6rem 1.6rem -0.8rem var(--shadow);
  }

  nav > :first-child {
    flex-basis: max(9.5rem, (52rem - 100%) * 99);
  }

  .keen {
    margin-block: -0.5rem;
    text-align: center;
  }

  .keen .button {
    font-weight: 400;
    text-decoration: underline;
  }

  /* On a short screen, the tagline and ornament go, to leave room for both games. */
  @media (max-height: 40rem) {
    .tagline {
      display: none;
    }
  }

  @media (max-height: 26rem) {
    header > :global(svg) {
      display: none;
    }
  }

  @media (min-width: 35rem) {
    .games {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
