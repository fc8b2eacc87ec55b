<!-- This device's unfinished games. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Listed, Refusal, TableView } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import type { Link } from "../net/link";
  import { progress as pachisiProgress } from "../pachisi/words";
  import { progress as pallanguzhiProgress } from "../pallanguzhi/words";
  import { tableLink } from "../router.svelte";
  import { Seating } from "../table/seating";
  import SeatMark from "../ui/SeatMark.svelte";

  const AT_FIRST = 6;

  const { link }: { link: Link } = $props();
  let tables: Listed[] = $state.raw([]);
  let refusal: Refusal | undefined = $state.raw();
  let all = $state(false);

  onMount(async () => {
    const reply = await link.request({ type: "list" });
    if (reply.type === "tables") tables = reply.tables;
    else refusal = reply.refusal;
  });

  function progress(view: TableView): string {
    const { board, sides } = view.game;
    const seating = new Seating(view);
    return board.game === "pachisi"
      ? pachisiProgress(board, sides, seating)
      : pallanguzhiProgress(board, seating);
  }
</script>

{#if refusal}
  <p class="problem" role="alert">{whyRefused(refusal)}</p>
{:else if tables.length > 0}
  <section aria-labelledby="in-progress">
    <h2 id="in-progress">{t("in-progress")}</h2>
    <ul>
      {#each all ? tables : tables.slice(0, AT_FIRST) as { table, view } (table)}
        <li>
          <a class="button" href={tableLink(table)}>
            <SeatMark seat={view.near} />
            <span class="words">
              <span>
                {t(`game-${view.game.board.game}`)}
                {#if view.game.turn}
                  · {new Seating(view).whoseTurn(view.game.turn.seat)}
                {/if}
              </span>
              <span class="detail soft">{progress(view)}</span>
              <span class="detail soft">{t("last-played", { when: view.updated_at })}</span>
            </span>
          </a>
        </li>
      {/each}
    </ul>
    {#if !all && tables.length > AT_FIRST}
      <button type="button" class="button quiet" onclick={() => (all = true)}>
        {t("show-all")}
      </button>
    {/if}
  </section>
{/if}

<style>
  h2 {
    margin: 0 0.4rem 0.5rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.5rem;
    list-style: none;
  }

  a {
    gap: 0.8rem;
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 0.6rem 0.9rem;
    border-color: var(--line);
    line-height: 1.25;
    text-align: start;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .detail {
    font-size: 0.92rem;
    font-weight: 400;
  }
</style>
