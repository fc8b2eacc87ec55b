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

  /** A loss with this share of the winner's score was a close one. */
  const CLOSE = 0.75;
  const TONES = { won: "festive", lost: "gentle", neither: "plain" } as const;

  const { table, result, rematch, venue, onclose }: Props = $props();
  const { view, seating, module } = $derived(table);
  const fortune = $derived(fortuneOf(result, seating));
  /** A loss shows the two sides sitting together, with nobody gloating. */
  const pictured = $derived(
    fortune === "won" ? result.winners : view.game.sides.flatMap((side) => side.slice(0, 1)),
  );
  const wasClose = $derived.by(() => {
    const scores = module.scores(view.game, true);
    const own = scores[view.game.sides.indexOf(seating.ownSide ?? [])] ?? 0;
    return own >= CLOSE * Math.max(...scores);
  });
  let sharing = $state(false);
</script>

{#snippet review()}
  <a class="button" href={reviewLink(table.id, view.keys ? undefined : table.key)}>{t("review")}</a>
{/snippet}

<Dialog title={resultTitle(result, seating)} {onclose} read docked>
  {#snippet crest()}
    <Crest tone={TONES[fortune]}>
      {#each pictured as seat (seat)}
        <Portrait {seating} {seat} mood={fortune === "won" ? "glad" : undefined} />
      {/each}
    </Crest>
  {/snippet}
  <module.Score {table} />
  {#each notesOn(view, seating) as note, index (index)}
    <p>{note}</p>
  {/each}
  {#if venue && view.refereed}
    <p role="status">{venue.pairing}</p>
    <NextInContest {venue}>{@render review()}</NextInContest>
  {:else}
    {#if fortune === "lost" && !result.resigned}
      <p>{t(wasClose ? "result-consolation" : "result-see-why")}</p>
    {/if}
    <NextGame {table} {rematch}>{@render review()}</NextGame>
    <NextLevel {table} />
    {#if view.series.games > 1}
      <p class="series">{runningScore(view, seating)}</p>
    {/if}
    <BestMoment {table} />
    <a class="button quiet" href={venue?.link ?? HOME_LINK} data-back>
      {t(venue?.link ? "back-to-gathering" : "all-games")}
    </a>
  {/if}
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
  p {
    line-height: 1.2;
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
</style>
