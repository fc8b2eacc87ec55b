<!-- One cup wins. Any other is played out to show why it does not. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Action } from "../../board/controller.svelte";
  import { puzzleLink } from "../../browser/links";
  import { goTo } from "../../browser/visits.svelte";
  import { GAMES, loadGame } from "../../games";
  import type { Grade, Puzzle, Refusal, Try } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { publicAddress } from "../../net/address.svelte";
  import { link } from "../../net/link";
  import Share from "../../parts/Share.svelte";
  import StudyScreen from "../../parts/StudyScreen.svelte";
  import { alone, StudyBoard } from "../../parts/study.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Unopened from "../../ui/Unopened.svelte";

  const GRADES: Grade[] = ["easy", "medium", "hard"];

  /** With no position, it is the daily puzzle. */
  const { position }: { position?: string } = $props();
  const leaving = new AbortController();
  const address = publicAddress();
  let puzzle: Puzzle | undefined = $state.raw();
  let board: StudyBoard | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  let tried: Try | undefined = $state.raw();
  let sharing = $state(false);
  let finding = false;
  const solved = $derived(tried !== undefined && tried.margin > 0);
  const verdict = $derived.by(() => {
    if (!tried) return t("puzzle-ask");
    const kind = solved ? "wins" : tried.margin < 0 ? "loses" : "draws";
    return t(`puzzle-${kind}`, { cup: tried.action, shells: Math.abs(tried.margin) });
  });

  onMount(() => {
    void open();
    return () => leaving.abort();
  });

  async function open(): Promise<void> {
    const pick = position ? ({ by: "position", position } as const) : ({ by: "daily" } as const);
    const reply = await link.request({ type: "puzzle", pick }, leaving);
    if (reply.type === "refused") {
      refusal = reply.refusal;
      return;
    }
    puzzle = reply.puzzle;
    const [game] = GAMES.filter(({ hasPuzzles }) => hasPuzzles);
    board =
      game &&
      (await StudyBoard.at(await loadGame(game.kind), { position: puzzle.position }, alone));
    if (board) board.onact = attempt;
  }

  async function attempt(made: Action): Promise<void> {
    const chosen = puzzle?.tries.find(
      ({ action }) => made.type === "play" && action === made.action,
    );
    if (!board || !chosen) return;
    board.open = false;
    if (!(await board.play(chosen.action))) return;
    tried = chosen;
    board.announcer.say([verdict]);
    if (!solved) void playOut(chosen.line);
  }

  async function playOut(actions: string[]): Promise<void> {
    for (const action of actions) if (!(await board?.play(action))) return;
  }

  async function again(): Promise<void> {
    if (!puzzle || !board || !(await board.jump(puzzle.position))) return;
    if (solved && tried) return playOut([tried.action, ...tried.line]);
    tried = undefined;
    board.open = true;
  }

  async function another(grade: Grade): Promise<void> {
    if (finding) return;
    [finding, refusal] = [true, undefined];
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const reply = await link.request(
      { type: "puzzle", pick: { by: "seeded", seed, grade } },
      leaving,
    );
    finding = false;
    if (reply.type === "puzzle") goTo(puzzleLink(reply.puzzle.position));
    else refusal = reply.refusal;
  }
</script>

{#if board && puzzle}
  {const grade = $derived(puzzle.grade)}
  {const sight = $derived(puzzle.sight)}
  <StudyScreen {board} title={t(position ? "puzzle" : "puzzle-daily")}>
    {#snippet lead()}
      <h2>{t(solved ? "puzzle-solved" : tried ? "puzzle-wrong" : `grade-${grade}`)}</h2>
      <p>{verdict}</p>
      {#if !tried}
        <p class="soft">{t("puzzle-sight", { turns: sight })}</p>
      {/if}
      <Problem {refusal} />
    {/snippet}
    {#snippet buttons()}
      <button
        type="button"
        class={["button small", { primary: tried && !solved }]}
        aria-disabled={!tried}
        onclick={again}
      >
        <Icon name="replay" />{t(solved ? "puzzle-play-out" : "puzzle-again")}
      </button>
      <button
        type="button"
        class={["button small", { primary: solved }]}
        onclick={() => another(grade)}
      >
        {t("puzzle-another")}
      </button>
    {/snippet}
    {#snippet more()}
      <section class="card" aria-labelledby="more-puzzles">
        <h2 id="more-puzzles">{t("puzzle-more")}</h2>
        <div class="button-row">
          {#each GRADES as each (each)}
            <button type="button" class="button small" onclick={() => another(each)}>
              {t(`grade-${each}`)}
            </button>
          {/each}
          {#if position}
            <a class="button small" href={puzzleLink()}>{t("puzzle-daily")}</a>
          {/if}
        </div>
      </section>
      <button type="button" class="button" onclick={() => (sharing = true)}>
        <Icon name="send" />{t("puzzle-share")}
      </button>
    {/snippet}
  </StudyScreen>
  {#if sharing}
    <Dialog title={t("puzzle-share")} onclose={() => (sharing = false)}>
      <Share url={address() + puzzleLink(puzzle.position)} message={t("puzzle-ask")} />
    </Dialog>
  {/if}
{:else}
  <Unopened {refusal} />
{/if}
