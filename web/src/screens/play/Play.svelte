<!-- The first screen: what waits for the player, and then the games. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { BORDER } from "../../art/kolam";
  import Ornament from "../../art/Ornament.svelte";
  import { hasSiteName, siteName } from "../../browser/site.svelte";
  import { GAMES } from "../../games";
  import { removalOf, removeNow } from "../../lists/removals.svelte";
  import { gatheringAt, straightThere } from "../../net/gathering.svelte";
  import { Overview } from "../../net/overview.svelte";
  import { player } from "../../net/player.svelte";
  import { serverTime } from "../../net/server-time.svelte";
  import { lastGame } from "../../setup/last-game";
  import { arrive } from "../../ui/input";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Again from "./Again.svelte";
  import Code from "./Code.svelte";
  import GameCard from "./GameCard.svelte";
  import News from "./News.svelte";
  import Readiness from "./Readiness.svelte";
  import Waiting from "./Waiting.svelte";

  /** Untouched games are not shown. The latest are kept all the same, since tabs may have them open. */
  const UNTOUCHED_KEPT = 5;
  /** A contest's game with no clock calls its players only this soon after a change. */
  const FRESH_MS = 60_000;

  const { hasCode }: { hasCode: boolean } = $props();
  const overview = new Overview();
  const last = lastGame();
  const tables = $derived(
    overview.tables.filter(({ table, view }) => {
      const removal = removalOf(table);
      return !view.untouched && (!removal || removal.stage === "refused");
    }),
  );
  const isReturning = $derived(last !== undefined || tables.length > 0);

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

<main class={["spaced", { returning: isReturning, unanswered: !overview.isAnswered }]}>
  <header>
    {#if !isReturning}
      <Ornament kolam={BORDER} height="clamp(2rem, 6vh, 3.4rem)" />
    {/if}
    <h1 class={{ own: hasSiteName() }} dir="auto" {@attach arrive}>{siteName()}</h1>
    {#if !isReturning}
      <LanguagePicker />
    {/if}
  </header>
  <News />
  <Problem refusal={overview.refusal} />
  <Waiting {tables} />
  <div class="spaced starts">
    {#key player.changesElsewhere}
      {#if last}
        <Again {...last} />
      {/if}
      <div class="games">
        {#each GAMES as module (module.kind)}
          <GameCard {module} />
        {/each}
      </div>
    {/key}
    <div class="foot"><Code isAsked={hasCode} /><Readiness /></div>
  </div>
</main>

<style>
  main {
    max-width: 70rem;
    margin: auto;
    padding: min(2.5rem, 1.5vh) min(1rem, 2.5vw) 1rem;
    --picture-height: clamp(4.5rem, 50vh - 14.7rem, 14rem);
  }

  header {
    text-align: center;
  }

  /* What waits goes above the games, so they hold back a moment rather than move under a finger. */
  .unanswered > .starts {
    animation: hold-back 0.4s;
  }

  @keyframes hold-back {
    from,
    to {
      visibility: hidden;
    }
  }

  h1 {
    font-size: clamp(2rem, 7vmin, 3.6rem);
  }

  h1.own,
  .returning h1 {
    font-size: clamp(1.4rem, 5vmin, 2.6rem);
    overflow-wrap: anywhere;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: var(--gap);
  }

  .foot {
    display: grid;
    justify-items: center;
  }

  @media (max-width: 35rem) {
    .returning {
      --picture-height: clamp(4.2rem, 11vh, 8rem);
      --about: none;
    }
  }

  @media (min-width: 35rem) {
    main:not(.returning) {
      --picture-height: min(44vh, 60vw);
    }

    .returning {
      --picture-height: min(30vh, 45vw);
    }
  }
</style>
