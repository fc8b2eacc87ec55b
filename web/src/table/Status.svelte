<!-- Whose turn it is, what just happened, and the button that skips or replays it. -->
<script lang="ts" generics="Scene">
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";
  import { once } from "../ui/input";
  import { logEntries } from "./presenter";
  import { resultTitle } from "./result";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table<Scene>;
    prompt: string;
    showResult: () => void;
  }

  /** Enough for three computers' turns, and never the whole of a game between computers. */
  const MOST_REPLAYED = 6;

  const { table, prompt, showResult }: Props = $props();
  const { result } = $derived(table.view);

  /** Replays what others did since one's own last move, or else that move. */
  function replay(): void {
    const entries = logEntries(table.log, table.presenter).slice(-MOST_REPLAYED);
    const last = entries.at(-1);
    if (!last) return;
    const earlier = table.view.game.turn?.chance === false ? entries.slice(0, -1) : entries;
    const first = entries[earlier.findLastIndex(({ seat }) => table.seating.isHere(seat)) + 1];
    void table.replay((first ?? last).start, last.end);
  }
</script>

<div class="status">
  <div class="words">
    <p class={["headline", { own: table.canAct }]}>
      {#if table.mover}
        {table.seating.whoseTurn(table.mover)}
      {:else if result}
        {resultTitle(result, table.seating)}
      {/if}
    </p>
    <p class={["caption", { soft: !table.notice }]}>
      {table.caption?.() ?? (table.canAct ? prompt : "")}
    </p>
  </div>
  {#if result && !table.showing}
    <button type="button" class="button primary" onclick={showResult}>{t("result")}</button>
  {/if}
  <button
    type="button"
    class="button quiet again"
    aria-disabled={!table.showing && table.log.length === 0}
    onclick={once(() => (table.showing ? table.skip() : replay()))}
  >
    <Icon name={table.showing ? "skip" : "replay"} />
    {table.showing ? t("skip") : t("replay")}
  </button>
</div>

<style>
  .status {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    container-type: inline-size;
  }

  /* A fixed height, so that the board stays still whatever is said. */
  .words {
    flex: 1;
    min-width: 0;
    height: 4.6rem;
    padding-top: 0.25rem;
  }

  .headline {
    font: 1.25rem / 1.25 var(--display);
  }

  .own {
    color: var(--accent);
  }

  .caption {
    font-size: 1rem;
    line-height: 1.2;
  }

  .again {
    flex-direction: column;
    gap: 0;
    width: 3.75rem;
    padding: 0.2rem 0;
    font-size: 0.8rem;
  }

  @container (min-width: 40rem) {
    .headline {
      font-size: 1.7rem;
    }

    .caption {
      font-size: 1.15rem;
    }
  }
</style>
