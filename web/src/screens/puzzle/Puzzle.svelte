<!-- One cup wins. Any other is played out to show why it does not. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { goTo } from "../../browser/visits.svelte";
  import type { Command, Grade, Puzzle, Refusal, Try } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { whyRefused } from "../../i18n/refusals";
  import type { Link } from "../../net/link";
  import Share from "../../parts/Share.svelte";
  import StageView from "../../parts/StudyScreen.svelte";
  import { alone, Stage } from "../../parts/study.svelte";
  import { puzzleLink } from "../../router.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Unopened from "../../ui/Unopened.svelte";

  const GRADES: Grade[] = ["easy", "medium", "hard"];

  /** With no position, it is the daily puzzle. */
  const { link, position }: { link: Link; position?: string } = $props();
  const leaving = new AbortController();
  let puzzle: Puzzle | undefined = $state.raw();
  let stage: Stage | undefined = $state.raw();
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
    const mover = puzzle.position.includes(" N") ? "N" : "S";
    stage = await Stage.at(link, { game: "pallanguzhi", position: puzzle.position }, alone(mover));
    if (stage) stage.onact = attempt;
  }

  async function attempt(command: Command): Promise<void> {
    const chosen = puzzle?.tries.find(
      ({ action }) => command.type === "play" && action === command.action,
    );
    if (!stage || !chosen) return;
    stage.open = false;
    if (!(await stage.play(chosen.action))) return;
    tried = chosen;
    stage.table.announcer.say([verdict]);
    if (!solved) void playOut(chosen.line);
  }

  async function playOut(actions: string[]): Promise<void> {
    for (const action of actions) if (!(await stage?.play(action))) return;
  }

  async function again(): Promise<void> {
    if (!puzzle || !stage || !(await stage.jump(puzzle.position))) return;
    if (solved && tried) return playOut([tried.action, ...tried.line]);
    tried = undefined;
    stage.open = true;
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

{#if stage && puzzle}
  {const grade = $derived(puzzle.grade)}
  {const sight = $derived(puzzle.sight)}
  <StageView {stage} title={t(position ? "puzzle" : "puzzle-daily")}>
    {#snippet lead()}
      <h2>{t(solved ? "puzzle-solved" : tried ? "puzzle-wrong" : `grade-${grade}`)}</h2>
      <p>{verdict}</p>
      {#if !tried}
        <p class="soft">{t("puzzle-sight", { turns: sight })}</p>
      {/if}
      {#if refusal}
        <p class="problem" role="alert">{whyRefused(refusal)}</p>
      {/if}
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
  </StageView>
  {#if sharing}
    <Dialog title={t("puzzle-share")} onclose={() => (sharing = false)}>
      <Share
        url={stage.table.company.address + puzzleLink(puzzle.position)}
        message={t("puzzle-ask")}
      />
    </Dialog>
  {/if}
{:else}
  <Unopened {refusal} />
{/if}
