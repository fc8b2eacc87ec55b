<script lang="ts">
  import Crest from "../../board/Crest.svelte";
  import { HOME_LINK, reviewLink } from "../../browser/links";
  import type { GameResult } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { notesOn, resultTitle, runningScore } from "../../parts/result";
  import Dialog from "../../ui/Dialog.svelte";
  import NextGame from "./NextGame.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    result: GameResult;
    onclose: () => void;
  }

  const { table, result, onclose }: Props = $props();
  const { view, seating, module } = $derived(table);
</script>

<Dialog title={resultTitle(result, seating)} {onclose} read>
  {#snippet crest()}
    <Crest Trophy={module.Trophy} winners={result.called_off ? [] : result.winners} />
  {/snippet}
  {#each notesOn(view, seating) as note, index (index)}
    <p>{note}</p>
  {/each}
  <module.Score {table} />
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
