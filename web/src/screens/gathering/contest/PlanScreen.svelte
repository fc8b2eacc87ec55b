<!-- Planning a contest. Its first round waits for the organiser. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { gatheringLink } from "../../../browser/links";
  import { goBackTo, visit } from "../../../browser/visits.svelte";
  import { moduleFor } from "../../../games";
  import { MOST_IN_ROUND_ROBIN } from "../../../generated/limits";
  import type { Format, Plan } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { seatsUnder } from "../../../setup/new-game.svelte";
  import Choice from "../../../ui/Choice.svelte";
  import { bringIntoView } from "../../../ui/input";
  import Page from "../../../ui/Page.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import { type Group, Orders } from "../group.svelte";
  import RulesChoice from "../RulesChoice.svelte";
  import FormatPicture from "./FormatPicture.svelte";

  const FORMATS: Format["kind"][] = ["swiss", "round-robin", "knock-out"];
  const ROUNDS = ["3", "4", "5", "6", "7", "8"];
  const MOVE_SECONDS = ["0", "15", "30", "60", "120"];
  const BREAK_SECONDS = 30;

  const { group }: { group: Group } = $props();
  const orders = new Orders(() => group);
  let chosen = $state.raw(untrack(() => ({ game: group.view.game, rules: group.view.rules })));
  const answers = $state({
    rounds: "4",
    games: "two",
    clock: "0",
    odd: "bye",
    next: "organiser",
    who: "all",
    self: "no",
    organisers: "no",
  });
  const module = $derived(moduleFor(chosen.game));
  const members = $derived(
    group.members.filter(({ member, organiser, here }) =>
      member === group.own.member
        ? answers.self === "yes"
        : (!organiser || answers.organisers === "yes") && (here || answers.who === "all"),
    ),
  );
  const organisers = $derived(
    group.members.filter(({ member, organiser }) => organiser && member !== group.own.member),
  );
  let sideSize = $state(1);
  const sides = $derived(Math.ceil(members.length / sideSize));
  let kind: Format["kind"] = $state("swiss");
  const advice = $derived.by(() => {
    if (kind === "swiss" && sides > 1 && sides <= Number(answers.rounds) + 2)
      return t("advice-round-robin", { count: sides });
    return kind === "round-robin" && sides > MOST_IN_ROUND_ROBIN
      ? t("refusal-contest-full", { most: MOST_IN_ROUND_ROBIN })
      : "";
  });

  $effect(() => {
    const { rules } = chosen;
    void seatsUnder(module, rules).then((seats) => {
      if (rules === chosen.rules) sideSize = seats.length / 2;
    });
  });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const plan: Plan = {
      format: kind === "swiss" ? { kind, rounds: Number(answers.rounds) } : { kind },
      ...chosen,
      two_games: answers.games === "two" && !module.hasThrows,
      computer: answers.odd === "computer",
      move_seconds: Number(answers.clock) || null,
      break_seconds: answers.next === "itself" ? BREAK_SECONDS : null,
    };
    const askedAt = visit();
    const isDone = await orders.give({
      type: "plan",
      plan,
      members: members.map(({ member }) => member),
    });
    const lobby = gatheringLink(group.gathering.id);
    if (isDone && visit() === askedAt)
      goBackTo(askedAt.from?.startsWith(lobby) ? askedAt.from : lobby);
  }
</script>

{#snippet question(
  name: keyof typeof answers,
  values: string[],
  hint?: string,
  label?: (value: string) => string,
)}
  <Choice
    legend={t(`plan-${name}`)}
    {values}
    value={answers[name]}
    label={label ?? ((value) => t(`${name}-${value}`))}
    {hint}
    onchange={(value) => (answers[name] = value)}
  />
{/snippet}

<Page title={t("contest-plan")} back={gatheringLink(group.gathering.id)} wide>
  <form class="spaced" onsubmit={submit}>
    <div class="spread">
      <div class="spaced">
        <div class="card">
          <Choice
            legend={t("plan-format")}
            values={FORMATS}
            value={kind}
            label={(each) => t(`format-${each}`)}
            hint={t(`format-${kind}-hint`)}
            onchange={(each) => (kind = each)}
          >
            {#snippet picture(each)}
              <FormatPicture kind={each} />
            {/snippet}
          </Choice>
          {#if kind === "swiss"}
            {@render question("rounds", ROUNDS, undefined, String)}
          {/if}
          {#if advice}
            <p class="problem" role="status">{advice}</p>
          {/if}
        </div>
        <div class="card"><RulesChoice bind:chosen /></div>
      </div>
      <div class="card">
        {#if !module.hasThrows}
          {@render question("games", ["two", "one"], t(`games-${answers.games}-hint`))}
        {/if}
        {@render question(
          "clock",
          MOVE_SECONDS,
          Number(answers.clock) ? t("rule-clock", { seconds: answers.clock }) : undefined,
          (seconds) => (Number(seconds) ? t("clock-seconds", { seconds }) : t("clock-none")),
        )}
        {@render question("odd", ["bye", "computer"])}
        {@render question("next", ["organiser", "itself"])}
        {#if group.members.some(({ here }) => !here)}
          {@render question("who", ["all", "here"])}
        {/if}
        {@render question("self", ["no", "yes"])}
        {#if organisers.length > 0}
          {@render question(
            "organisers",
            ["no", "yes"],
            organisers.map(({ member }) => group.name(member)).join(", "),
            (answer) => t(`self-${answer}`),
          )}
        {/if}
      </div>
    </div>
    <p class="soft">{t("plan-about", { count: members.length })}</p>
    <Problem refusal={orders.refusal} {@attach bringIntoView} />
    <button type="submit" class="button primary large">{t("plan-done")}</button>
  </form>
</Page>

<style>
  .card {
    gap: 0.9rem;
  }

  form > :is(p, .large) {
    justify-self: center;
    text-align: center;
  }

  .large {
    width: min(24rem, 100%);
  }
</style>
