<!-- "How did your family play?": one question at a time, until they make a rule set. -->
<script lang="ts">
  import { familyLink, rulesLink, startLink } from "../../browser/links";
  import { redirect, stepTo, visit } from "../../browser/visits.svelte";
  import type { Answers, LoadedModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { ruleSet } from "../../setup/choices";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import { interview } from "./interview";
  import Question from "./Question.svelte";

  const { module, chosen }: { module: LoadedModule; chosen: string[] } = $props();
  const { answers, next } = $derived(interview(module, chosen));
  const linkToRules = (given: Answers): string =>
    rulesLink(module.kind, ruleSet(module.options, given));

  function choose(id: string): void {
    const after = interview(module, [...chosen, id]);
    if (after.next) stepTo(familyLink(module.kind, [...chosen, id]));
    else redirect(linkToRules(after.answers));
  }

  function goBack(): void {
    if (visit().steps) history.back();
    else redirect(familyLink(module.kind, chosen.slice(0, -1)));
  }
</script>

<Page title={t("family-questions")} back={startLink(module.kind)}>
  {#if next}
    <Question {module} question={next} {answers} number={chosen.length + 1} onchoose={choose} />
  {/if}
  <div class="button-row">
    {#if chosen.length > 0}
      <button type="button" class="button quiet" onclick={goBack}>
        <Icon name="back" />{t("previous-question")}
      </button>
    {/if}
    <button type="button" class="button quiet" onclick={() => redirect(linkToRules(answers))}>
      {t("skip-the-rest")}<Icon name="last" />
    </button>
  </div>
</Page>
