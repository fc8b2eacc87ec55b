<!-- A table's game, or with no table the record last opened, to be stepped through. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { GAMES_LINK } from "../../browser/links";
  import { visitStorage } from "../../browser/visits.svelte";
  import { loadGame } from "../../games";
  import type { Refusal, TableId } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { notesOn, resultTitle } from "../../parts/result";
  import SaveRecord from "../../parts/SaveRecord.svelte";
  import StudyScreen from "../../parts/StudyScreen.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon, { type IconName } from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Unopened from "../../ui/Unopened.svelte";
  import Explorer from "./Explorer.svelte";
  import Findings from "./Findings.svelte";
  import { rereadRecord } from "./records";
  import { Review } from "./review.svelte";

  const { table, key }: { table?: TableId; key?: string } = $props();
  const leaving = new AbortController();
  const { kept, keep } = visitStorage("review");
  let review: Review | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  let saving = $state(false);
  const judgement = $derived(review?.astray ? undefined : review?.judgements[review.place - 1]);

  onMount(() => {
    void open();
    return () => leaving.abort();
  });

  async function open(): Promise<void> {
    const reply = await (table ? link.request({ type: "record", table, key }) : rereadRecord());
    if (reply.type === "refused") {
      refusal = reply.refusal;
      return;
    }
    const opened = new Review(await loadGame(reply.start.board.game), reply);
    await opened.resume(kept);
    review = opened;
    await review.judge(leaving.signal);
  }

  $effect(() => {
    if (review) keep(review.bookmark);
  });
</script>

{#snippet step(icon: IconName, label: string, go: () => unknown, can: boolean)}
  <button
    type="button"
    class="button step"
    aria-label={label}
    title={label}
    aria-disabled={!can}
    data-taps="each"
    onclick={() => can && go()}
  >
    <Icon name={icon} />
  </button>
{/snippet}

{#if review}
  {const { record, board, place, astray } = $derived(review)}
  {const it = $derived(review)}
  {const moves = $derived(record.moves.length)}
  <StudyScreen {board} title={t("review")} back={GAMES_LINK} notated>
    {#snippet lead()}
      {const [deed, ...notes] = $derived(it.latest)}
      <div aria-live="polite" aria-atomic="true">
        <h2>{astray ? t("another-line") : t("move-of", { move: place, moves })}</h2>
        <p>
          {deed ??
            (record.result
              ? resultTitle(record.result, board.seating)
              : t("refusal-game-not-over"))}
        </p>
        <p class={judgement?.mistake ? "mistake" : "soft"}>
          {(judgement && it.verdictOn(judgement)) || (deed ? notes.at(-1) : t("review-prompt"))}
        </p>
      </div>
    {/snippet}
    {#snippet buttons()}
      {@render step("first", t("to-start"), () => it.goTo(0), place > 0 || astray)}
      {@render step("back", t("step-back"), () => it.back(), place > 0 || astray)}
      {@render step("forward", t("step-forward"), () => it.forward(), it.next !== undefined)}
      {@render step("last", t("to-end"), () => it.goTo(moves), place < moves || astray)}
      {const better = $derived(judgement?.best && judgement.loss > 0 ? judgement : undefined)}
      <button
        type="button"
        class={["button small wide", { primary: better?.mistake }]}
        data-after-jump
        aria-disabled={!better && !astray}
        onclick={() => (better ? it.showBetter(better) : astray && it.backToGame())}
      >
        {t(astray ? "back-to-game" : "show-better")}
      </button>
    {/snippet}
    {#snippet more()}
      {const { seating } = $derived(board)}
      {const { result } = $derived(record)}
      {const notes = $derived(notesOn(record, seating))}
      {#if result && notes.length > 0}
        <section class="card" aria-label={t("result")}>
          <h2>{resultTitle(result, seating)}</h2>
          {#each notes as note (note)}
            <p>{note}</p>
          {/each}
        </section>
      {/if}
      {#each record.warnings as warning (warning.line)}
        <p class="problem">{t("record-warning", { ...warning })}</p>
      {/each}
      {#if it.refusal}
        <Problem refusal={it.refusal} />
        <button type="button" class="button" onclick={() => it.judge(leaving.signal)}>
          {t("puzzle-again")}
        </button>
      {/if}
      {#if moves > 0}
        <Findings review={it} />
      {/if}
      <Explorer review={it} />
      {#if record.proven_throws}
        <p class="soft">{t("record-proof-holds")}</p>
      {/if}
      <button type="button" class="button" onclick={() => (saving = true)}>{t("save-game")}</button>
    {/snippet}
  </StudyScreen>
  {#if saving}
    <Dialog title={t("save-game")} onclose={() => (saving = false)}><SaveRecord {record} /></Dialog>
  {/if}
{:else}
  <Unopened {refusal} />
{/if}

<style>
  .button.step {
    flex: 1 1 44px;
    padding: 0;
  }

  .button.wide {
    flex: 5 1 5.5rem;
    padding: 0 0.3rem;
    font-size: 0.9rem;
  }

  .mistake {
    font-weight: 600;
  }
</style>
