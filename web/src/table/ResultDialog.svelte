<script lang="ts" generics="Scene">
  import type { Snippet } from "svelte";
  import type { GameResult, Refusal } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import { HOME_LINK, reviewLink, tableLink } from "../router.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { goTo } from "../visits.svelte";
  import Crest from "./Crest.svelte";
  import { resultTitle, runningScore } from "./result";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table<Scene>;
    result: GameResult;
    score: Snippet;
    onclose: () => void;
  }

  const { table, result, score, onclose }: Props = $props();
  const { view, seating } = $derived(table);
  const resigners = $derived(
    view.game.seats.filter((seat) => seat === result.resigned || seating.hasResigned(seat)),
  );
  let wanted = $state(false);
  let refusal: Refusal | undefined = $state.raw();

  async function playAgain(): Promise<void> {
    wanted = true;
    if (!view.rematch) refusal = await table.ask({ type: "rematch" });
    if (refusal) wanted = false;
  }

  $effect(() => {
    if (!wanted || !view.rematch) return;
    goTo(tableLink(view.rematch.table, view.keys ? undefined : table.key));
  });
</script>

<Dialog title={resultTitle(result, seating)} {onclose} read>
  {#snippet crest()}
    <Crest winners={result.winners} />
  {/snippet}
  {#each resigners as seat (seat)}
    <p>{t("result-resigned", { name: seating.personally(seat) })}</p>
  {/each}
  {@render score()}
  {#if view.assisted}
    <p class="soft">{t("result-assisted")}</p>
  {/if}
  {#if view.series.games > 1}
    <p class="series">{runningScore(view, seating)}</p>
  {/if}
  {#if view.rematch?.by && !view.keys?.seats[view.rematch.by]}
    <p class="wanted" role="alert">
      {t("rematch-wanted", { name: seating.personally(view.rematch.by) })}
    </p>
  {/if}
  {#if refusal}
    <p class="problem" role="alert">{whyRefused(refusal)}</p>
  {/if}
  <div class="button-row">
    {#if view.keys || view.rematch}
      <button type="button" class="button primary" data-first onclick={playAgain}>
        {t(view.keys ? "play-again" : "watch-next")}
      </button>
    {/if}
    <a class="button" href={reviewLink(table.id, view.keys ? undefined : table.key)}
      >{t("review")}</a
    >
    <a class="button" href={HOME_LINK}>{t("all-games")}</a>
  </div>
</Dialog>

<style>
  .wanted {
    color: var(--accent);
    font-weight: 600;
  }
</style>
