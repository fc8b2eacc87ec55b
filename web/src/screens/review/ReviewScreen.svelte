<!-- A table's game, a link's, or else the record last opened, to be stepped through. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { GAMES_LINK, gameLink } from "../../browser/links";
  import { showAddress, visitStorage } from "../../browser/visits.svelte";
  import { loadGame } from "../../games";
  import type { TableId } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Setback } from "../../i18n/refusals";
  import { notesOn, resultTitle } from "../../lists/result";
  import { link } from "../../net/link";
  import { keepReview } from "../../net/practice";
  import SaveRecord from "../../sharing/SaveRecord.svelte";
  import ShareBoard from "../../sharing/ShareBoard.svelte";
  import { rereadRecord } from "../../study/opened";
  import { packGame, type Read, readPacked } from "../../study/records";
  import Stepper from "../../study/Stepper.svelte";
  import StudyScreen from "../../study/StudyScreen.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Unopened from "../../ui/Unopened.svelte";
  import Explorer from "./Explorer.svelte";
  import Findings from "./Findings.svelte";
  import { Review } from "./review.svelte";

  interface Props {
    table?: TableId;
    key?: string;
    packed?: string;
    sharedAt?: number;
  }

  const { table, key, packed, sharedAt }: Props = $props();
  const leaving = new AbortController();
  const { kept, keep } = visitStorage("review");
  let review: Review | undefined = $state.raw();
  let refusal: Setback | undefined = $state.raw();
  let saving = $state(false);
  let sharing = $state(false);
  const game = $derived(review && packGame(review.record));
  const shared = $derived(game && gameLink(game, review?.place));
  showAddress(() => shared);
  const judgement = $derived(review?.astray ? undefined : review?.judgements[review.place - 1]);

  onMount(() => {
    void open();
    return () => leaving.abort();
  });

  function read(): Promise<Read> {
    if (table) return link.request({ type: "record", table, key });
    return packed === undefined ? rereadRecord() : readPacked(packed);
  }

  async function open(): Promise<void> {
    const reply = await read();
    if (reply.type === "refused") {
      refusal = reply.refusal;
      return;
    }
    const { board, rules } = reply.start;
    const [module, end] = await Promise.all([
      loadGame(board.game),
      link.request({ type: "query", game: board.game, rules, position: reply.end }),
    ]);
    if (end.type === "refused") {
      refusal = end.refusal;
      return;
    }
    const opened = new Review(module, reply, end.view);
    await opened.resume({ place: sharedAt, isPlaced: sharedAt !== undefined, ...kept });
    review = opened;
    await review.judge(leaving.signal);
    if (table && opened.summary && reply.here.length > 0) await keepReview(table, opened.judged);
  }

  $effect(() => {
    if (review) keep(review.bookmark);
  });
</script>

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
          {(judgement && it.verdictOn(judgement)) ||
            (deed
              ? (board.presenter.remark(board.log, board.seating)?.() ?? notes.at(-1))
              : t("review-prompt"))}
          {#if judgement?.best && judgement.loss > 0}
            {#await it.better(judgement) then words}
              {words}
            {/await}
          {/if}
        </p>
      </div>
    {/snippet}
    {#snippet buttons()}
      <Stepper
        first={(place > 0 || astray) && (() => it.goTo(0))}
        back={(place > 0 || astray) && (() => it.back())}
        forward={it.next !== undefined && (() => it.forward())}
        last={(place < moves || astray) && (() => it.goTo(moves))}
      />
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
      {const notes = $derived(notesOn(it.ending, seating))}
      {#if result && notes.length > 0}
        <section class="card" aria-label={t("result")}>
          <h2>{resultTitle(result, seating)}</h2>
          {#each notes as note (note)}
            <p>{note}</p>
          {/each}
          <p class="soft">{board.module.progress(it.ending.game, seating, true)}</p>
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
      {#if board.module.ThrowCheck}
        <board.module.ThrowCheck {record} {table} />
      {/if}
      <div class="button-row">
        <button type="button" class="button" onclick={() => (saving = true)}>
          {t("save-game")}
        </button>
        <button
          type="button"
          class="button"
          onclick={async () => {
            if (astray) await it.backToGame();
            sharing = true;
          }}
        >
          <Icon name="send" />{t("share")}
        </button>
      </div>
    {/snippet}
  </StudyScreen>
  {#if saving}
    <Dialog title={t("save-game")} onclose={() => (saving = false)}><SaveRecord {record} /></Dialog>
  {/if}
  {#if sharing && shared}
    <ShareBoard
      {board}
      ending={place === moves ? it.ending : undefined}
      link={shared}
      message={place === moves && record.result
        ? resultTitle(record.result, board.seating)
        : t("move-of", { move: place, moves })}
      about={t("share-game-about")}
      onclose={() => (sharing = false)}
    />
  {/if}
{:else}
  <Unopened {refusal} />
{/if}

<style>
  .button.wide {
    flex: 5 1 5.5rem;
    padding: 0 0.3rem;
    font-size: 0.9rem;
  }

  .mistake {
    font-weight: 600;
  }
</style>
