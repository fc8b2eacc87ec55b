<!-- The one way to start a game: whom it is with, who sits where, and the way of playing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CompanyPicture from "../../art/Company.svelte";
  import { familyLink, inviteLink, rulesLink } from "../../browser/links";
  import { HAS_SERVER, LINKED_SERVER } from "../../browser/reach";
  import { remember } from "../../browser/storage";
  import { redirect, visitStorage } from "../../browser/visits.svelte";
  import type { Answers, GameModule } from "../../games/module";
  import type { Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { player } from "../../net/player.svelte";
  import {
    answersFor,
    COMPANIES,
    companyOf,
    playersAt,
    ruleOptions,
    ruleSet,
    seatedWith,
  } from "../../setup/choices";
  import LevelChoice from "../../setup/LevelChoice.svelte";
  import { NewGame, seatsUnder } from "../../setup/new-game.svelte";
  import RuleOptions from "../../setup/RuleOptions.svelte";
  import WayLine from "../../setup/WayLine.svelte";
  import { openingAnswers, usualRules } from "../../setup/ways";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { bringIntoView } from "../../ui/input";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Seats from "./Seats.svelte";

  const { module, isInviting }: { module: GameModule; isInviting: boolean } = $props();
  const { kind: game, options } = $derived(module);
  const newGame = new NewGame(redirect);
  const { kept, keep } = visitStorage("start");

  let answers: Answers = $state.raw(
    untrack(() => ({
      ...openingAnswers(module, kept.answers as Answers | undefined),
      ...(isInviting && !kept.answers && seatedWith(module, "far")),
    })),
  );
  let isAnswered = false;
  let position = $state("");
  let seats: Seat[] = $state.raw(untrack(() => module.seats));
  const players = $derived(playersAt(options, answers, seats));
  const seated = $derived(players.map(([each]) => answers[each]));
  const company = $derived(companyOf(seated));
  const rules = $derived(ruleSet(options, answers));
  const sides = $derived(options.sides?.question);

  /** The length comes first, as the option that most people want. */
  const folded = $derived.by(() => {
    const applying = Object.keys(ruleOptions(options, answers));
    const declared = Object.values(options.presets).flatMap(Object.keys);
    const others = Object.keys(options.questions).filter((name) => !declared.includes(name));
    const help = company === "computer" ? [] : ["help"];
    const length = applying.filter((name) => name === options.length);
    return [...new Set([...length, ...others, ...help, ...applying])].filter(
      (name) => name !== sides,
    );
  });

  $effect(() => keep({ answers }));

  $effect(() => {
    const asked = rules;
    void seatsUnder(module, asked).then((found) => {
      if (asked === rules) seats = found;
    });
  });

  // The usual rules may come from another device only after the screen has opened.
  let usual = untrack(() => usualRules(module));
  $effect(() => {
    void player.changesElsewhere;
    if (isAnswered || usual === usualRules(module)) return;
    usual = usualRules(module);
    answers = answersFor(
      module,
      usual,
      untrack(() => answers),
    );
  });

  function answer(changes: Answers): void {
    [answers, isAnswered] = [{ ...answers, ...changes }, true];
    remember(`options.${game}`, answers);
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    void newGame.play(module, answers, position.trim() || undefined);
  }
</script>

<Page title={t(`game-${game}`)} wide>
  <form class="spaced" onsubmit={start}>
    <Choice
      legend={t("company")}
      values={COMPANIES.filter((each) => HAS_SERVER || each !== "far")}
      value={company}
      label={(each) => t(`company-${each}`)}
      isUntitled
      onchange={(chosen) => answer(seatedWith(module, chosen))}
    >
      {#snippet picture(each)}
        <span class="floor company"
          ><CompanyPicture shape={module.shape} company={each} level={answers.level ?? ""} /></span
        >
      {/snippet}
    </Choice>
    {#if LINKED_SERVER}
      <a class="button" href={LINKED_SERVER + inviteLink(game)}
        ><Icon name="send" />{t("company-far")}</a
      >
    {/if}
    <div class="spread">
      <div class="spaced"><Seats {module} {answers} {players} onchange={answer} /></div>
      <div class="spaced">
        {#if seated.includes("computer")}
          <LevelChoice level={answers.level ?? ""} onchange={(level) => answer({ level })} />
        {/if}
        <WayLine {module} {rules} onchange={(way) => answer(answersFor(module, way, answers))}>
          <a class="button" href={familyLink(game)}><Icon name="help" />{t("family-questions")}</a>
        </WayLine>
        {#if sides}
          <RuleOptions {module} names={[sides]} {answers} onchange={answer} />
        {/if}
      </div>
    </div>
    <details class="fold">
      <summary>{t("more-options")}</summary>
      <div class="card">
        <div class="spread">
          <RuleOptions {module} names={folded} {answers} onchange={answer} />
          <label class="column">
            <strong>{t("option-position")}</strong>
            <input
              class="field"
              maxlength="200"
              autocapitalize="off"
              spellcheck="false"
              bind:value={position}
            >
            <span class="soft">{t("option-position-hint")}</span>
          </label>
        </div>
        <a class="button" href={rulesLink(game, rules)}>{t("about-these-rules")}</a>
      </div>
    </details>
    <Problem refusal={newGame.refusal} {@attach bringIntoView} />
    <footer>
      <button type="submit" class="button primary large">
        <Icon name={company === "far" ? "send" : "play"} />{t(
          company === "far" ? "invite" : "start",
        )}
      </button>
    </footer>
  </form>
</Page>

<style>
  .company {
    align-self: stretch;
    height: clamp(4rem, 21vw, min(10rem, 18vh));
    padding: 0.2rem;
    border-radius: 0.55rem;
  }

  label {
    gap: 0.3rem;
  }

  strong {
    font-weight: 600;
  }

  /* Keeps a focused answer clear of the Start button. */
  :global(html):has(footer) {
    scroll-padding-bottom: 5rem;
  }

  footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: min(24rem, 100%);
    justify-content: center;
    padding-bottom: 0.5rem;
  }

  /* On a phone it is a bar, under which the rest is seen to scroll. */
  @media (max-width: 35rem) {
    form {
      padding-bottom: 3.2rem;
    }

    footer {
      position: fixed;
      inset: auto 0 0;
      padding: 0.45rem 0.5rem;
      background: var(--lacquer);
      --accent: var(--gold);
      --on-accent: var(--lacquer);
      --focus: #a9d3ff;
    }

    footer .button {
      min-height: 3rem;
    }
  }

  /* The way of playing must still be in sight on a short screen. */
  @media (max-height: 44rem) {
    form {
      margin-top: -0.4rem;
      --gap: 0.3rem;
    }

    .company {
      height: 3.4rem;
    }
  }
</style>
