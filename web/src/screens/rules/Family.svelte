<!-- "How did your family play?": one question at a time, until they make a rule set. -->
<script lang="ts">
  import { optionsLink, rulesLink } from "../../browser/links";
  import { goTo, visitStorage } from "../../browser/visits.svelte";
  import type { LoadedModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { ruleSet } from "../../parts/choices";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import { interview } from "./interview";
  import Question from "./Question.svelte";

  const { module }: { module: LoadedModule } = $props();
  const { kept, keep } = visitStorage("family");
  let chosen: string[] = $state.raw(Array.isArray(kept.chosen) ? kept.chosen.map(String) : []);
  const { answers, next } = $derived(interview(module, chosen));

  /** The last choice is not kept, so that Back from the result returns to its question. */
  function goOn(choices: string[]): void {
    const after = interview(module, choices);
    if (after.next) {
      chosen = choices;
      keep({ chosen });
      scrollTo(0, 0);
    } else {
      goTo(rulesLink(module.kind, ruleSet(module.options, after.answers)));
    }
  }
</script>

<Page title={t("family-questions")} back={optionsLink(module.kind)}>
  {#if next}
    {#key next}
      <Question
        {module}
        question={next}
        {answers}
        number={chosen.length + 1}
        onchoose={(id) => goOn([...chosen, id])}
      />
    {/key}
  {/if}
  <div class="button-row">
    {#if chosen.length > 0}
      <button type="button" class="button quiet" onclick={() => goOn(chosen.slice(0, -1))}>
        <Icon name="back" />{t("previous-question")}
      </button>
    {/if}
    <a class="button quiet" href={rulesLink(module.kind, ruleSet(module.options, answers))}>
      {t("skip-the-rest")}<Icon name="last" />
    </a>
  </div>
</Page>
