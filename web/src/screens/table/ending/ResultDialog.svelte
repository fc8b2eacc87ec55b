<script lang="ts">
  import Crest from "../../../board/Crest.svelte";
  import Portrait from "../../../board/Portrait.svelte";
  import { fetchCode } from "../../../browser/fetching.svelte";
  import { HOME_LINK, reviewLink } from "../../../browser/links";
  import type { GameResult } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { fortuneOf, notesOn, resultTitle, runningScore } from "../../../lists/result";
  import Dialog from "../../../ui/Dialog.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { Table } from "../table.svelte";
  import type { Venue } from "../venue.svelte";
  import BestMoment from "./BestMoment.svelte";
  import NextGame from "./NextGame.svelte";
  import NextInContest from "./NextInContest.svelte";
  import NextLevel from "./NextLevel.svelte";
  import type { Rematch } from "./rematch.svelte";

  interface Props {
    table: Table;
    result: GameResult;
    rematch: Rematch;
    venue?: Venue;
    onclose: () => void;
  }

  const TONES = { won: "festive", lost: "gentle", neither: "plain" } as const;

  const { table, result, rematch, venue, onclose }: Props = $props();
  const { view, seating, module } = $derived(table);
  const fortune = $derived(fortuneOf(result, seating));
  /** A loss shows the two sides sitting together, with nobody gloating. */
  const pictured = $derived(
    fortune === "won" ? result.winners : view.game.sides.flatMap((side) => side.slice(0, 1)),
  );
  let sharing = $state(false);
</script>

{#snippet review()}
  <a class="button" href={reviewLink(table.id, view.keys ? undefined : table.key)}>{t("review")}</a>
{/snippet}

<Dialog title={resultTitle(result, seating)} {onclose} read>
  {#snippet crest()}
    <Crest tone={TONES[fortune]}>
      {#each pictured as seat (seat)}
        <Portrait {seating} {seat} mood={fortune === "won" ? "glad" : undefined} />
      {/each}
    </Crest>
  {/snippet}
  <div class="halves">
    <div class="column">
      {#if fortune === "lost"}
        <p>{t("result-consolation")}</p>
      {/if}
      {#each notesOn(view, seating) as note, index (index)}
        <p>{note}</p>
      {/each}
      <module.Score {table} />
      {#if view.series.games > 1}
        <p class="series">{runningScore(view, seating)}</p>
      {/if}
    </div>
    <div class="column">
      {#if venue && view.refereed}
        <p class="series" role="status">{venue.pairing}</p>
        <NextInContest {venue}>{@render review()}</NextInContest>
      {:else}
        <BestMoment {table} />
        <NextGame {table} {rematch}>
          {@render review()}
          <a class="button" href={venue?.link ?? HOME_LINK} data-back={venue?.link}>
            {t(venue?.link ? "back-to-gathering" : "all-games")}
          </a>
        </NextGame>
        <NextLevel {table} />
      {/if}
    </div>
  </div>
  <button
    type="button"
    class="button quiet share"
    aria-label={t("share")}
    title={t("share")}
    onclick={() => (sharing = true)}
  >
    <Icon name="send" />
  </button>
</Dialog>
{#if sharing}
  {#await fetchCode(import("./ShareResult.svelte")) then { default: ShareResult }}
    <ShareResult {table} title={resultTitle(result, seating)} onclose={() => (sharing = false)} />
  {/await}
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }

  .column {
    gap: inherit;
  }

  /* It faces the close button, where it takes no room from the way to the next game. */
  .button.share {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
    padding: 0;
    border-radius: 50%;
    background: var(--panel);
  }

  /* A small screen must still show the way to the next game. */
  @media (max-height: 42rem) {
    .halves {
      gap: 0.6rem;
      font-size: 0.95rem;
      line-height: 1.2;
    }
  }

  @media (max-height: 30rem) and (min-width: 34rem) {
    .halves {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 1.2rem;
      align-items: start;
    }

    :global(dialog.crested:has(.halves)) {
      width: min(46rem, 100vw - 1rem);
    }
  }
</style>
