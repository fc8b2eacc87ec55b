<!-- Every option of a rule set, for the mixtures that have no name. -->
<script lang="ts">
  import type { GameModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { answerName, answersFor, ruleOptions, ruleSet } from "../../setup/choices";
  import Choice from "../../ui/Choice.svelte";

  const {
    module,
    rules,
    onchange,
  }: { module: GameModule; rules: string; onchange: (rules: string) => void } = $props();
  const { options } = $derived(module);
  const answers = $derived(answersFor(module, rules));
</script>

<details>
  <summary>{t("house-rules")}</summary>
  <div class="column">
    {#each Object.entries(ruleOptions(options, answers)) as [name, declared] (name)}
      <Choice
        legend={t(`option-${name}`)}
        values={options.offered[name] ?? options.questions[name] ?? declared}
        value={answers[name] ?? ""}
        label={(value) => answerName(name, value)}
        onchange={(value) => onchange(ruleSet(options, { ...answers, [name]: value }))}
      />
    {/each}
  </div>
</details>

<style>
  summary {
    padding-block: 0.7rem;
    font-weight: 600;
    cursor: pointer;
  }

  div {
    gap: 0.8rem;
  }
</style>
