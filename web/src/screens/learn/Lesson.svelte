<!-- One rule at a time: a position, the move to make in it, and what that showed. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import type { Action } from "../../board/controller.svelte";
  import { LEARN_LINK } from "../../browser/links";
  import { redirect, visitStorage } from "../../browser/visits.svelte";
  import type { LoadedModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { answersFor } from "../../setup/choices";
  import { NewGame } from "../../setup/new-game.svelte";
  import { noteDone } from "../../study/lessons-done";
  import StudyScreen from "../../study/StudyScreen.svelte";
  import { against, StudyBoard } from "../../study/study.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { bringIntoView } from "../../ui/input";
  import Problem from "../../ui/Problem.svelte";
  import Unopened from "../../ui/Unopened.svelte";

  const { module, name }: { module: LoadedModule; name: string } = $props();
  const { rules, steps = [], leadsTo = "" } = $derived({ ...module.lessons[name] });
  const newGame = new NewGame(redirect);
  const { kept, keep } = visitStorage("lesson");
  let board: StudyBoard | undefined = $state.raw();
  let index = $state(0);
  /** The step's actions that are still to be played. */
  let remaining: string[] = $state.raw([]);
  let done = $state(false);
  const id = $derived(steps[index]?.id);

  onMount(async () => {
    index = Math.max(
      0,
      steps.findIndex((step) => step.id === kept.step),
    );
    const position = steps[index]?.position ?? "";
    board = await StudyBoard.at(module, { rules, position }, against("beginner"));
    await begin(index);
  });

  async function begin(step: number): Promise<void> {
    const example = steps[step];
    if (!board || !example || !(await board.jump(example.position))) return;
    const wasDone = done;
    [index, remaining, done] = [step, example.actions, false];
    keep({ step: example.id });
    board.onact = act;
    board.open = true;
    board.advice.value = remaining[0];
    board.announcer.say([t(`lesson-${example.id}`), t(`lesson-${example.id}-ask`)]);
    scrollTo(0, 0);
    if (wasDone) await focus(".advised, .throw");
  }

  $effect(() => {
    if (board?.canAct && board.log.length > 0) void focus(".advised");
  });

  /** Moves the focus on, since the control that had it has just gone. */
  async function focus(selector: string): Promise<void> {
    await tick();
    document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  async function act(made: Action): Promise<void> {
    const [wanted, ...rest] = remaining;
    if (!board || !wanted) return;
    if (made.type === "play" && made.action !== wanted) {
      return board.explain(() => t("lesson-marked"));
    }
    board.open = rest.length > 0;
    if (!(await board.play(wanted))) return;
    remaining = rest;
    board.advice.value = rest[0];
    if (rest.length > 0) return;
    done = true;
    if (index === steps.length - 1) noteDone(name);
    board.announcer.say([t(`lesson-${id}-done`)]);
    await focus("[data-onward]");
  }

  function playBeginner(): void {
    void newGame.play(module, answersFor(module, leadsTo, { level: "beginner" }));
  }
</script>

{#if board}
  <StudyScreen
    {board}
    title={t("lesson-step", { step: index + 1, steps: steps.length })}
    back={LEARN_LINK}
    playing={!done}
  >
    {#snippet lead()}
      <h2>{t(`lesson-${id}`)}</h2>
      <p>{t(`lesson-${id}-${done ? "done" : "ask"}`)}</p>
      <Problem refusal={newGame.refusal} />
    {/snippet}
    {#snippet buttons()}
      {#if done}
        {const last = $derived(index === steps.length - 1)}
        <button
          type="button"
          class="button small again"
          aria-label={t("lesson-again")}
          onclick={() => begin(index)}
        >
          <Icon name="replay" />
        </button>
        <button
          type="button"
          class="button primary"
          data-onward
          {@attach bringIntoView}
          onclick={() => (last ? playBeginner() : begin(index + 1))}
        >
          {t(last ? "lesson-play" : "lesson-onward")}
        </button>
      {:else if !module.Controls}
        <span></span>
      {/if}
    {/snippet}
    {#snippet more()}
      <ol class="card">
        {#each steps as step, at (step.id)}
          {const isDone = $derived(at < index + Number(done))}
          <li
            class={{ soft: at !== index, done: isDone }}
            aria-current={at === index ? "step" : undefined}
          >
            <Icon name={isDone ? "tick" : at === index ? "play" : "more"} />
            {t(`lesson-${step.id}`)}
          </li>
        {/each}
      </ol>
    {/snippet}
  </StudyScreen>
{:else}
  <Unopened />
{/if}

<style>
  li {
    display: flex;
    gap: 0.6rem;
  }

  .done :global(svg) {
    color: var(--leaf);
  }

  .button.again {
    flex: none;
  }

  .primary {
    flex-basis: 50%;
  }

  /* Keeps the place of the buttons to come. */
  span {
    height: 44px;
  }
</style>
