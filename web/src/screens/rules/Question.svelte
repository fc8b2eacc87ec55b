<!-- One question, whose answers are small boards that each play it their way. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Answers, LoadedModule, Question } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { asArguments, readAnswers } from "../../setup/choices";
  import { Demonstration } from "../../study/demonstration.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    module: LoadedModule;
    question: Question;
    /** The answers so far. */
    answers: Answers;
    number: number;
    /** It is given the id of a choice, or "unsure" by someone who does not remember. */
    onchoose: (id: string) => void;
  }

  /** The pause before each board plays, in which the eye can find it. */
  const BREATH_MS = 900;

  const { module, question, answers, number, onchoose }: Props = $props();
  const demonstrations = untrack(() =>
    question.choices.map(({ rules, position, actions }) =>
      rules && position && actions
        ? new Demonstration(module, rules, { position, actions })
        : undefined,
    ),
  );
  const boards = demonstrations.filter((each) => each !== undefined);
  let playing: Demonstration | undefined = $state.raw();
  let showings = 0;
  let heading: HTMLElement;

  /** Plays the boards one after the other, since nobody can watch both at once. */
  async function showAll(): Promise<void> {
    const showing = ++showings;
    await Promise.all(boards.map((each) => each.rewind()));
    for (const each of boards) {
      if (showing !== showings) return;
      playing = each;
      await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
      if (showing === showings) await each.show();
    }
    if (showing === showings) playing = undefined;
  }

  onMount(() => {
    if (number > 1) heading.focus({ preventScroll: true });
    void showAll();
    return () => {
      showings++;
      for (const each of boards) each.stop();
    };
  });
</script>

<section class="card">
  <p class="soft">{t("question-number", { number })}</p>
  <h2 tabindex="-1" bind:this={heading}>{t(`ask-${question.id}`)}</h2>
  <div class={["choices", module.shape, { many: question.choices.length > 2 }]}>
    {#each question.choices as choice, index (choice.id)}
      {const demonstration = $derived(demonstrations[index])}
      <button
        type="button"
        class={["button", { waiting: playing && demonstration !== playing }]}
        onclick={() => onchoose(choice.id)}
      >
        <span class={["picture", { board: demonstration }]} aria-hidden="true">
          {#if !demonstration}
            <module.AnswerPicture
              answers={readAnswers(module, { ...answers, ...choice.answers })}
            />
          {:else if demonstration.board}
            <module.SmallBoard board={demonstration.board} closeUp />
          {/if}
        </span>
        <span>{t(`ask-${question.id}-${choice.id}`, asArguments(answers))}</span>
      </button>
    {/each}
  </div>
  <div class="button-row">
    {#if boards.length > 0}
      <button type="button" class="button small" onclick={showAll}>
        <Icon name="replay" />{t("show-again")}
      </button>
    {/if}
    <button type="button" class="button small" onclick={() => onchoose("unsure")}>
      {t("not-sure")}
    </button>
  </div>
</section>

<style>
  h2 {
    margin-top: -0.5rem;
    outline: none;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
    gap: 0.6rem;
    --least: 30rem;
  }

  .square {
    --least: 7.5rem;
  }

  .many {
    --least: 5rem;
    --portrait: clamp(3.5rem, 16vw, 7rem);
  }

  .choices .button {
    flex-direction: column;
    justify-content: start;
    padding: 0.35rem 0.35rem 0.6rem;
  }

  .choices span {
    max-width: 100%;
  }

  .picture {
    display: block;
    width: 100%;
    isolation: isolate;
  }

  .waiting .picture {
    opacity: 0.45;
  }

  .long .board {
    aspect-ratio: 1100 / 390;
  }

  .square .board {
    aspect-ratio: 1;
  }
</style>
