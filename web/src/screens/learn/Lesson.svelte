<!-- One rule at a time: a position, the move to make in it, and what that showed. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import { keepsake } from "../../browser/visits.svelte";
  import type { Command } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Link } from "../../net/link";
  import { readAnswers, SHORTCUTS, setupFor } from "../../parts/choices";
  import StageView from "../../parts/StudyScreen.svelte";
  import { Starter } from "../../parts/starter.svelte";
  import { alone, Stage } from "../../parts/study.svelte";
  import { LEARN_LINK } from "../../router.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { bringIntoView } from "../../ui/input";
  import Unopened from "../../ui/Unopened.svelte";
  import { LESSONS, type LessonName } from "./lessons";

  const { link, name }: { link: Link; name: LessonName } = $props();
  const { game, rules, steps } = $derived(LESSONS[name]);
  const near = $derived(game === "pachisi" ? "Y" : "S");
  const starter = new Starter();
  const { kept, keep } = keepsake("lesson");
  let stage: Stage | undefined = $state.raw();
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
    stage = await Stage.at(link, { game, rules, position }, alone(near));
    await begin(index);
  });

  async function begin(step: number): Promise<void> {
    const example = steps[step];
    if (!stage || !example || !(await stage.jump(example.position))) return;
    const begun = done;
    [index, remaining, done] = [step, example.actions, false];
    keep({ step: example.id });
    stage.onact = act;
    stage.open = true;
    stage.table.help.advice = remaining[0];
    stage.table.announcer.say([t(`lesson-${example.id}`), t(`lesson-${example.id}-ask`)]);
    scrollTo(0, 0);
    if (begun) await focus(".advised, .throw");
  }

  $effect(() => {
    if (stage?.table.canAct && stage.table.log.length > 0) void focus(".advised");
  });

  /** The control that had the focus has just gone. */
  async function focus(selector: string): Promise<void> {
    await tick();
    document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  async function act(command: Command): Promise<void> {
    const [wanted, ...rest] = remaining;
    if (!stage || !wanted) return;
    if (command.type === "play" && command.action !== wanted) {
      return stage.table.explain(() => t("lesson-marked"));
    }
    stage.open = rest.length > 0;
    if (!(await stage.play(wanted))) return;
    remaining = rest;
    stage.table.help.advice = rest[0];
    if (rest.length > 0) return;
    done = true;
    stage.table.announcer.say([t(`lesson-${id}-done`)]);
    await focus("[data-onward]");
  }

  function playBeginner(): void {
    const answers = readAnswers(game, {
      ...SHORTCUTS.length?.short,
      preset: name,
      level: "beginner",
    });
    void starter.start(link, setupFor(game, answers, stage?.game.seats ?? []));
  }
</script>

{#if stage}
  <StageView
    {stage}
    title={t("lesson-step", { step: index + 1, steps: steps.length })}
    back={LEARN_LINK}
    playing={!done}
  >
    {#snippet lead()}
      <h2>{t(`lesson-${id}`)}</h2>
      <p>{t(`lesson-${id}-${done ? "done" : "ask"}`)}</p>
      {#if starter.problem}
        <p class="problem" role="alert">{starter.problem}</p>
      {/if}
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
      {:else if game === "pallanguzhi"}
        <span></span>
      {/if}
    {/snippet}
  </StageView>
{:else}
  <Unopened />
{/if}

<style>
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
