<!-- What can be done from the position on the board: ranking its moves, or playing on from it. -->
<script lang="ts">
  import type { Seat, SeatPlayer } from "../generated/protocol";
  import { usualLevel } from "../home/choices";
  import { Starter } from "../home/starter.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import { actionName, worthOf } from "../learn/hints";
  import type { Stage } from "../learn/stage.svelte";
  import type { Link, Message } from "../net/link";

  const { link, stage, seat: own }: { link: Link; stage: Stage; seat: Seat } = $props();
  const { rules, position, turn, seats, board } = $derived(stage.game);
  const { game } = $derived(board);
  const choosing = $derived(turn?.chance === false);
  const starter = new Starter();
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
    void stage.table.send({ type: "play", action });
  }

  function playOn(): void {
    const player = (seat: string): SeatPlayer =>
      seat === own ? { kind: "person" } : { kind: "computer", bot: usualLevel(game) };
    void starter.start(link, {
      game,
      rules,
      position,
      seats: Object.fromEntries(seats.map((seat) => [seat, player(seat)])),
    });
  }
</script>

{#if turn}
  <section class="card">
    <h2>{t("from-here")}</h2>
    <p>{stage.table.seating.whoseTurn(turn.seat)}</p>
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
      <button type="button" class="button small" onclick={playOn}>
        {t("play-on", { name: stage.table.seating.name(own) })}
      </button>
    </div>
    {#if starter.problem}
      <p class="problem" role="alert">{starter.problem}</p>
    {/if}
    {#if ranked?.type === "values" && stage.table.settled}
      <ol>
        {#each ranked.values as value (value.action)}
          <li>
            <button type="button" class="button quiet" onclick={() => play(value.action)}>
              <span>{actionName(value.action)}</span>
              <span class="soft">{worthOf(game, value)}</span>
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
  </section>
{/if}

<style>
  ol {
    list-style: none;
  }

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
