<script lang="ts">
  import { untrack } from "svelte";
  import Medallion from "../../art/Medallion.svelte";
  import { LEVELS } from "../../board/seating";
  import { familyLink, rulesLink } from "../../browser/links";
  import { remember } from "../../browser/storage";
  import type { Answers, GameModule } from "../../games/module";
  import type { Seat } from "../../generated/protocol";
  import { hasMessage, t } from "../../i18n/i18n.svelte";
  import {
    answerName,
    answersFor,
    asArguments,
    PERSON_FIRST,
    playersAt,
    questionsOf,
    ruleOptions,
    ruleSet,
  } from "../../setup/choices";
  import { NewGame, seatsUnder } from "../../setup/new-game.svelte";
  import { answersInOptions } from "../../setup/ways";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { bringIntoView } from "../../ui/input";
  import PageHeader from "../../ui/PageHeader.svelte";
  import Problem from "../../ui/Problem.svelte";
  import WayChoice from "./WayChoice.svelte";

  const { module }: { module: GameModule } = $props();
  const { kind: game, options } = $derived(module);
  const newGame = new NewGame();
  let answers: Answers = $state.raw(untrack(() => answersInOptions(module)));
  let position = $state("");
  let attempts = $state(0);
  let seats: Seat[] = $state.raw(untrack(() => module.seats));
  const players = $derived(playersAt(options, answers, seats).map(([player]) => player));
  const applying = $derived(ruleOptions(options, answers));
  const form = $derived(options.form(answers, players, Object.keys(applying)));
  const rules = $derived(ruleSet(options, answers));

  $effect(() => {
    const asked = rules;
    void seatsUnder(module, asked).then((found) => {
      if (asked === rules) seats = found;
    });
  });

  /** A question's answers in the order that they are shown, which need not start with the default. */
  function inOrder(name: string): readonly string[] {
    const offered = options.offered[name];
    if (offered) return [...new Set([...offered, answers[name] ?? ""])];
    const declared = options.questions[name] ?? applying[name] ?? questionsOf(options)[name] ?? [];
    const values = name === "level" ? LEVELS : declared;
    return values.every(Number) ? [...values].sort((a, b) => Number(a) - Number(b)) : values;
  }

  function hintOf(name: string, value = ""): string | undefined {
    const key = `option-${name}-hint`;
    return hasMessage(key) ? t(key, asArguments({ value })) : undefined;
  }

  function answer(changes: Answers = {}): void {
    answers = { ...answers, ...changes };
    remember(`options.${game}`, answers);
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const more = { help: answers.help === "on", position: position.trim() || undefined };
    await newGame.play(module, answers, more);
    attempts++;
  }
</script>

{#snippet creature(level: string)}
  <Medallion {level} />
{/snippet}

{#snippet question(name: string)}
  {const sets = $derived(options.shortcuts[name])}
  {#if sets}
    {const matches = (set: string) =>
      Object.entries(sets[set] ?? {}).every(([key, value]) => answers[key] === value)}
    <Choice
      legend={t(`option-${name}`)}
      values={Object.keys(sets)}
      value={Object.keys(sets).find(matches) ?? ""}
      label={(set) => t(`option-${name}-${set}`)}
      hint={hintOf(name)}
      onchange={(set) => answer(sets[set])}
    />
  {:else}
    {const isPlayer = $derived(players.includes(name))}
    {const value = $derived(answers[name] ?? "")}
    <Choice
      legend={isPlayer ? options.playerName(name) : t(`option-${name}`)}
      values={isPlayer ? PERSON_FIRST : inOrder(name)}
      {value}
      label={(each) => answerName(isPlayer ? "seat" : name, each)}
      hint={hintOf(name, value)}
      picture={name === "level" ? creature : undefined}
      onchange={(chosen) => answer({ [name]: chosen })}
    />
  {/if}
{/snippet}

<main>
  <PageHeader title={t(`game-${game}`)} />
  <form onsubmit={start}>
    <section class="card">
      <h2>{t("options-players")}</h2>
      {#each form.players as name (name)}
        {@render question(name)}
      {/each}
      {#if players.some((name) => answers[name] === "computer")}
        {@render question("level")}
      {/if}
      {#if players.filter((name) => answers[name] !== "computer").length > 1}
        {@render question("help")}
      {/if}
    </section>
    <section class="card ways">
      <h2>{t("option-preset")}</h2>
      <a class="button" href={familyLink(game)}><Icon name="help" />{t("family-questions")}</a>
      <WayChoice {module} {rules} onchange={(way) => answer(answersFor(module, way, answers))} />
      <a class="button" href={rulesLink(game, rules)}>{t("about-these-rules")}</a>
    </section>
    <section class="card">
      <h2>{t("options-rules")}</h2>
      {#each form.rules as name (name)}
        {@render question(name)}
      {/each}
      <details>
        <summary>{t("option-position")}</summary>
        <label>
          <span class="soft">{t("option-position-hint")}</span>
          <input
            class="field"
            maxlength="200"
            autocapitalize="off"
            spellcheck="false"
            bind:value={position}
          >
        </label>
      </details>
      {#key attempts}
        <Problem refusal={newGame.refusal} {@attach bringIntoView} />
      {/key}
    </section>
    <footer>
      <button type="submit" class="button primary"><Icon name="play" />{t("start")}</button>
    </footer>
  </form>
</main>

<style>
  main {
    max-width: 60rem;
    margin: auto;
    padding: min(3vh, 3vw) 0.5rem 0;
    --title-size: 1.6rem;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1rem;
    margin-top: 0.35rem;
  }

  section {
    gap: 0.9rem;
  }

  /* Where there are two columns, the cards have one to themselves. */
  @media (min-width: 48rem) {
    form {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .ways {
      grid-row: span 2;
    }
  }

  summary {
    padding: 0.7rem 0;
    font-weight: 600;
    cursor: pointer;
  }

  input {
    margin-top: 0.3rem;
  }

  /* Keeps a focused answer clear of the Start button. */
  :global(html):has(footer) {
    scroll-padding-bottom: 5rem;
  }

  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-column: 1 / -1;
    justify-self: center;
    width: min(24rem, 100%);
    padding-bottom: 0.75rem;
  }

  footer .button {
    min-height: 3.25rem;
    font-size: 1.2rem;
  }
</style>
