<!-- What a move's button shows: where the move is, what it does, and its risk if that is wanted. -->
<script lang="ts">
  import type { BoardController } from "../../../board/controller.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import type { Scene } from "../board/scene";
  import { moveTitle } from "../words/move-names";
  import { boardOf, nearColour } from "../words/standing";
  import { riskOf, riskPercent } from "../words/values";
  import type { OpenMove } from "./open-moves";
  import Thumbnail from "./Thumbnail.svelte";

  const {
    board,
    move,
    notated,
  }: { board: BoardController<Scene>; move: OpenMove; notated?: boolean } = $props();
  const preview = $derived(board.preview(move.action));
  const { from, to } = $derived(move);
</script>

<span class="words">
  <span class="title">{moveTitle(move, boardOf(board.view.game))}</span>
  <span class={notated ? "steps" : "unseen"}
    >{t(notated ? "move-steps" : "deed-move", { from, to })}</span
  >
</span>
<span class={["figure", { previewed: preview }]}>
  <Thumbnail path={move} near={nearColour(board.view)} chalk={move.chalk} />
  {#if preview?.game === "pachisi"}
    <span
      class={["risk", { safe: preview.risk === 0 }]}
      role="img"
      aria-label={riskOf(preview)}
      title={riskOf(preview)}
    >
      {riskPercent(preview)}%
    </span>
  {/if}
</span>

<style>
  .words {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    min-width: 0;
    text-align: start;
  }

  /* Beside the notation, a crowded button has no room for the title. */
  .title:has(+ .steps) {
    display: var(--notated-title, inline);
  }

  .steps {
    font-weight: 400;
    white-space: nowrap;
  }

  .figure {
    display: grid;
    flex: none;
    justify-items: center;
    order: -1;
  }

  .previewed {
    --sketch: 1.3rem;
  }

  .risk {
    padding: 0 0.15rem;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.875rem;
  }

  .safe {
    background: var(--leaf);
  }
</style>
