<!-- What can be done from the position on the board: ranking its moves, or playing on from it. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { whyRefused } from "../../i18n/refusals";
  import { link, type Message } from "../../net/link";
  import PlayOn from "./PlayOn.svelte";
  import type { Review } from "./review.svelte";

  const { review }: { review: Review } = $props();
  const { board } = $derived(review);
  const { rules, position, turn } = $derived(board.game);
  const { kind: game, values } = $derived(board.module);
  const choosing = $derived(turn?.chance === false);
  let ranking = $state(false);
  let ranked: Message<"values" | "refused"> | undefined = $state.raw();

  $effect(() => {
    ranked = undefined;
    if (!ranking || !choosing) return;
    const moved = new AbortController();
    void link
      .request({ type: "analyse", game, rules, position }, moved)
      .then((reply) => (ranked = reply));
    return () => moved.abort();
  });

  function play(action: string): void {
    document.querySelector<HTMLElement>("[data-after-jump]")?.focus();
    scrollTo(0, 0);
    void board.act({ type: "play", action });
  }
</script>

{#if turn}
  <section class="card">
    <h2>{t("from-here")}</h2>
    <p>{board.seating.whoseTurn(turn.seat)}</p>
    <p class="soft">{t("from-here-about")}</p>
    <button
      type="button"
      class="button small"
      aria-expanded={ranking}
      onclick={() => (ranking = !ranking)}
    >
      {t("rank-moves")}
    </button>
    {#if ranked?.type === "values" && board.settled}
      <ol>
        {#each ranked.values as value (value.action)}
          <li>
            <button type="button" class="button quiet" onclick={() => play(value.action)}>
              <span>{values.actionName(value.action)}</span>
              <span class="soft">{values.worth(board.game, value)}</span>
            </button>
          </li>
        {/each}
      </ol>
    {:else if ranking}
      <p class="soft">
        {ranked?.type === "refused"
          ? whyRefused(ranked.refusal)
          : t(choosing ? "judging" : "illegal-throw-due")}
      </p>
    {/if}
    <PlayOn {review} />
  </section>
{/if}

<style>
  li .button {
    justify-content: space-between;
    width: 100%;
    padding-inline: 0.2rem;
  }

  li span:first-child {
    flex: none;
  }

  li .soft {
    font-size: 0.95rem;
    font-weight: 400;
    text-align: end;
  }
</style>
