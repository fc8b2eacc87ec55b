<script lang="ts" generics="Scene">
  import type { Snippet } from "svelte";
  import Crest from "../../board/Crest.svelte";
  import type { GameResult } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { notesOn, resultTitle, runningScore } from "../../parts/result";
  import { HOME_LINK, reviewLink } from "../../router.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import NextGame from "./NextGame.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table<Scene>;
    result: GameResult;
    score: Snippet;
    onclose: () => void;
  }

  const { table, result, score, onclose }: Props = $props();
  const { view, seating } = $derived(table);
</script>

<Dialog title={resultTitle(result, seating)} {onclose} read>
  {#snippet crest()}
    <Crest winners={result.called_off ? [] : result.winners} />
  {/snippet}
  {#each notesOn(view, seating) as note, index (index)}
    <p>{note}</p>
  {/each}
  {@render score()}
  {#if view.series.games > 1}
    <p class="series">{runningScore(view, seating)}</p>
  {/if}
  <NextGame {table}>
    <a class="button" href={reviewLink(table.id, view.keys ? undefined : table.key)}
      >{t("review")}</a
    >
    <a class="button" href={HOME_LINK}>{t("all-games")}</a>
  </NextGame>
</Dialog>
