<!-- What can be done from the position on the board: ranking its moves, or playing on from it. -->
<script lang="ts">
  import { boardLink } from "../../browser/links";
  import { t } from "../../i18n/i18n.svelte";
  import PlayOn from "../../study/PlayOn.svelte";
  import Ranking from "../../study/Ranking.svelte";
  import { packLine } from "../../study/records";
  import type { Review } from "./review.svelte";

  const { review }: { review: Review } = $props();
  const { board, record, place, line, depth } = $derived(review);
  const { turn } = $derived(board.game);
  const moves = $derived(depth > 0 ? [...record.moves.slice(0, place), ...line] : record.moves);
  const packed = $derived(packLine(record.start, moves));
  let ranking = $state(false);
</script>

{#if turn}
  <section class="card">
    <h2>{t("from-here")}</h2>
    <p>{board.seating.whoseTurn(turn.seat)}</p>
    <p class="soft">{t("from-here-about")}</p>
    <div class="button-row">
      <button
        type="button"
        class="button small"
        aria-expanded={ranking}
        onclick={() => (ranking = !ranking)}
      >
        {t("rank-moves")}
      </button>
      <a class="button small" href={boardLink(packed, place + depth)}>{t("analysis-board")}</a>
    </div>
    {#if ranking}
      <Ranking {board} />
    {/if}
    <PlayOn {board} here={record.here} watched={review.seat} />
  </section>
{/if}
