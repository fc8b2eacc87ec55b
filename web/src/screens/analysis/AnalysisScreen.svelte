<!-- A board on which either side can move, with every move valued. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import { gameLink, setUpLink } from "../../browser/links";
  import { recall, remember } from "../../browser/storage";
  import { showAddress, visitStorage } from "../../browser/visits.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { Setback } from "../../i18n/refusals";
  import { firstWay, nameOf } from "../../setup/ways";
  import ShareBoard from "../../sharing/ShareBoard.svelte";
  import PlayOn from "../../study/PlayOn.svelte";
  import Ranking from "../../study/Ranking.svelte";
  import { packLine } from "../../study/records";
  import Stepper from "../../study/Stepper.svelte";
  import StudyScreen from "../../study/StudyScreen.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Unopened from "../../ui/Unopened.svelte";
  import { Analysis } from "./analysis.svelte";
  import { type Board, boardInLink, linkTo, NO_MOVES } from "./board";
  import { keeperOf, keptBoard, keptBoards, keyOf } from "./kept";
  import Lines from "./Lines.svelte";
  import OtherBoards from "./OtherBoards.svelte";
  import Throws from "./Throws.svelte";

  const { packed, place, lines }: { packed?: string; place: number; lines?: string } = $props();
  const leaving = new AbortController();
  const { kept, keep } = visitStorage("board");
  let analysis: Analysis | undefined = $state.raw();
  let refusal: Setback | undefined = $state.raw();
  /** Someone who is following a real game may not want to be told the best move. */
  let showsValues = $state(recall("board").showsValues !== false);
  let sharing = $state(false);
  let key = $state("");
  let keepBoard: ((board: Board) => void) | undefined;
  const shared = $derived(analysis && linkTo(analysis.written));
  showAddress(() => shared);

  onMount(() => {
    void open();
    return () => leaving.abort();
  });

  /** A visit stays with its own board, whatever has been used since in this tab or another. */
  async function find(): Promise<(Board & { key: string }) | Setback> {
    const own = keptBoard(kept.key) ?? (packed || kept.key ? undefined : keptBoards()[0]);
    if (own) return own;
    const board = packed ? await boardInLink(packed, place, lines) : { ...firstWay(), ...NO_MOVES };
    if ("code" in board) return board;
    const key = keyOf(board);
    return { ...board, key, lines: [...(keptBoard(key)?.lines ?? []), ...board.lines] };
  }

  async function open(): Promise<void> {
    const found = await find();
    if ("code" in found) {
      refusal = found;
      return;
    }
    [key, keepBoard] = [found.key, keeperOf(found.key, found.lines)];
    const opened = await Analysis.open({ ...found, ...Object(kept.place) }, leaving.signal);
    if (opened instanceof Analysis) analysis = opened;
    else refusal = opened;
  }

  $effect(() => {
    if (!analysis) return;
    const { written } = analysis;
    keep({ key, place: { line: written.line, depth: written.depth } });
    keepBoard?.(written);
  });

  // The throws and the moves take each other's place, and the keyboard's must not be lost.
  $effect(() => {
    if (!analysis?.board.canAct || analysis.depth === 0) return;
    void tick().then(() => {
      if (document.activeElement !== document.body) return;
      document
        .querySelector<HTMLElement>(".buttons > :nth-child(2) button")
        ?.focus({ preventScroll: true });
    });
  });

  function toggleValues(): void {
    showsValues = !showsValues;
    remember("board", { showsValues });
  }
</script>

{#if analysis && shared}
  {const it = $derived(analysis)}
  {const { board, depth } = $derived(it)}
  {const { module, game, seating } = $derived(board)}
  {const { length } = $derived(it.line)}
  {const heading = $derived(game.turn ? seating.whoseTurn(game.turn.seat) : t("illegal-game-over"))}
  {#snippet throws()}
    <Throws {board} />
  {/snippet}
  <StudyScreen
    {board}
    title={t("analysis-board")}
    controls={game.turn?.chance ? throws : undefined}
    notated
  >
    {#snippet lead()}
      {const best = $derived(board.settled ? board.worths.value?.[0] : undefined)}
      <h2>{heading}</h2>
      <p aria-live="polite">
        {#if best}
          {t("analysis-best", {
            move: module.values.actionName(best.action),
            worth: module.values.worth(game, best),
          })}
        {:else if !game.turn}
          {module.progress(game, seating, true)}
        {:else}
          {t(game.turn.chance ? "analysis-throw" : "analysis-move")}
        {/if}
      </p>
      <p class="soft">
        {nameOf(module, game.rules)}
        {length > 0 ? `· ${t("move-of", { move: depth, moves: length })}` : ""}
      </p>
    {/snippet}
    {#snippet buttons()}
      <Stepper
        first={depth > 0 && (() => it.goTo(0))}
        back={depth > 0 && (() => it.back())}
        forward={depth < length && (() => it.forward())}
        last={depth < length && (() => it.goTo(length))}
      />
      <a class="button small wide" href={setUpLink(packLine(game))} data-after-jump
        >{t("set-up")}</a
      >
    {/snippet}
    {#snippet more()}
      {#if game.turn}
        <section class="card">
          <h2>{t("from-here")}</h2>
          {#if showsValues}
            <Ranking {board} />
            <p class="soft">{t(`analysis-key-${module.kind}`)}</p>
          {/if}
          <button type="button" class="button small" onclick={toggleValues}>
            {t(showsValues ? "analysis-hide" : "analysis-show")}
          </button>
          <PlayOn {board} here={[]} watched={game.turn.seat} />
        </section>
      {/if}
      {#if length > 0}
        <Lines analysis={it} />
      {/if}
      <p class="soft">{t("analysis-real-board")}</p>
      <div class="button-row">
        {#if length > 0}
          <a
            class={["button", { primary: !game.turn }]}
            href={gameLink(packLine(it.start, it.line))}
            >{t("analysis-review")}</a
          >
        {/if}
        <button type="button" class="button" onclick={() => (sharing = true)}>
          <Icon name="send" />{t("share")}
        </button>
      </div>
      <OtherBoards besides={key} />
    {/snippet}
  </StudyScreen>
  {#if sharing}
    <ShareBoard
      {board}
      link={shared}
      message={heading}
      about={t("share-board-about")}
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
  }
</style>
