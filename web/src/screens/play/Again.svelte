<!-- One tap starts the last game again, with the same company and rules. -->
<script lang="ts">
  import CompanyPicture from "../../art/Company.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { ruleSet } from "../../setup/choices";
  import type { LastGame } from "../../setup/last-game";
  import { NewGame } from "../../setup/new-game.svelte";
  import { nameOf } from "../../setup/ways";
  import Icon from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";

  const { module, answers, company }: LastGame = $props();
  const newGame = new NewGame();
  const against = $derived(
    company === "computer" ? `creature-${answers.level}` : `company-${company}`,
  );
</script>

<button type="button" class="button" onclick={() => newGame.play(module, answers)}>
  <span class="floor"
    ><CompanyPicture shape={module.shape} {company} level={answers.level ?? ""} /></span
  >
  <span class="words">
    {t("play-again")}
    <small><bdi>{nameOf(module, ruleSet(module.options, answers))}</bdi> · {t(against)}</small>
  </span>
  <Icon name="play" />
</button>
<Problem refusal={newGame.refusal} />

<style>
  .button {
    gap: 0.7rem;
    padding: 0 0.8rem 0 0;
    overflow: hidden;
    border-color: var(--line);
    border-radius: 1.1rem;
  }

  .floor {
    flex: none;
    align-self: stretch;
    width: min(7.5rem, 26vw);
    min-height: 4.2rem;
    contain: size;
    padding: 0.2rem;
    border-radius: 0;
  }

  .words {
    flex: 1;
    min-width: 0;
    padding-block: 0.4rem;
    text-align: start;
  }
</style>
