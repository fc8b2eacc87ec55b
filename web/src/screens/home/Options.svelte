<script lang="ts">
  import { untrack } from "svelte";
  import { recall, remember } from "../../browser/storage";
  import type { GameKind, Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Link } from "../../net/link";
  import {
    type Answers,
    inOrder,
    PERSON_FIRST,
    QUESTIONS,
    readAnswers,
    ruleOptions,
    ruleSet,
    SHORTCUTS,
    setupFor,
  } from "../../parts/choices";
  import { Starter } from "../../parts/starter.svelte";
  import { HOME_LINK } from "../../router.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { arrive, bringIntoView } from "../../ui/input";

  const EXPLAINED = ["preset", "solo", "entry", "cowries", "rounds", "level"];

  const { link, game }: { link: Link; game: GameKind } = $props();
  const starter = new Starter();
  let answers: Answers = $state.raw(untrack(() => readAnswers(game, recall(`options.${game}`))));
  let position = $state("");
  let attempts = $state(0);
  let colours: Seat[] = $state.raw([]);
  const places = $derived(game === "pachisi" ? colours : ["near", "far"]);
  const rules = $derived(ruleSet(game, answers));

  async function seatsInPlay(): Promise<Seat[]> {
    const reply = await link.request({ type: "query", game, rules });
    return reply.type === "view" ? reply.view.seats : [];
  }

  $effect(() => {
    void seatsInPlay().then((seats) => {
      colours = seats;
    });
  });

  function answer(changes: Answers = {}): void {
    answers = { ...answers, ...changes };
    remember(`options.${game}`, answers);
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const setup = setupFor(game, answers, await seatsInPlay());
    await starter.start(link, {
      ...setup,
      help: answers.help === "on",
      position: position.trim() || undefined,
    });
    attempts++;
  }
</script>

{#snippet question(name: string)}
  {const values = $derived(QUESTIONS[game][name] ?? [])}
  <Choice
    legend={t(`option-${name}`)}
    values={inOrder(name, values)}
    value={answers[name] ?? ""}
    label={(value) => t(`option-${name}-${value}`)}
    hint={EXPLAINED.includes(name)
      ? t(`option-${name}-hint`, { value: answers[name] ?? "" })
      : undefined}
    onchange={(value) => answer({ [name]: value })}
  />
{/snippet}

{#snippet shortcut(name: string)}
  {const sets = $derived(SHORTCUTS[name] ?? {})}
  {const matches = (set: string) =>
    Object.entries(sets[set] ?? {}).every(([key, value]) => answers[key] === value)}
  <Choice
    legend={t(`option-${name}`)}
    values={Object.keys(sets)}
    value={Object.keys(sets).find(matches) ?? ""}
    label={(set) => t(`option-${name}-${set}`)}
    onchange={(set) => answer(sets[set])}
  />
{/snippet}

{#snippet seat(name: string, legend: string)}
  <Choice
    {legend}
    values={PERSON_FIRST}
    value={answers[name] ?? ""}
    label={(value) => t(`option-seat-${value}`)}
    onchange={(value) => answer({ [name]: value })}
  />
{/snippet}

<svelte:head>
  <title>{t("page-title", { page: t(`game-${game}`) })}</title>
</svelte:head>

<main>
  <header>
    <a class="button quiet" href={HOME_LINK} aria-label={t("all-games")}><Icon name="back" /></a>
    <h1 {@attach arrive}>{t(`game-${game}`)}</h1>
  </header>
  <form onsubmit={start}>
    <section class="card first">
      {#if game === "pallanguzhi"}
        {@render question("preset")}
      {:else}
        {@render shortcut("length")}
      {/if}
    </section>
    <section class="card">
      <h2>{t("options-players")}</h2>
      {#if game === "pallanguzhi"}
        {@render seat("near", t("option-starter-near"))}
        {@render seat("far", t("option-starter-far"))}
        {@render question("starter")}
      {:else}
        {@render question("solo")}
        {#if answers.solo === "partners"}
          {@render shortcut("company")}
        {/if}
        {#each colours as colour (colour)}
          {@render seat(colour, t(`seat-${colour}`))}
        {/each}
      {/if}
      {#if places.some((name) => answers[name] === "computer")}
        {@render question("level")}
      {/if}
      {#if places.filter((name) => answers[name] !== "computer").length > 1}
        {@render question("help")}
      {/if}
    </section>
    <section class="card">
      <h2>{t("options-rules")}</h2>
      {#each ruleOptions(game, answers).filter((name) => name !== "solo") as name (name)}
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
      {#if starter.problem}
        {#key attempts}
          <p class="problem" role="alert" {@attach bringIntoView}>{starter.problem}</p>
        {/key}
      {/if}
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
    padding: 0 0.5rem;
  }

  header {
    display: flex;
    align-items: center;
    padding: min(3vh, 3vw) 0 0.5rem;
  }

  h1 {
    font-size: 1.6rem;
  }

  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.75rem 1rem;
  }

  section {
    gap: 0.9rem;
  }

  .first {
    grid-column: 1 / -1;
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
