<!-- Some of the questions that set a game up, one under another. -->
<script lang="ts">
  import type { Answers, GameModule } from "../games/module";
  import { hasMessage, t } from "../i18n/i18n.svelte";
  import Choice from "../ui/Choice.svelte";
  import { answerName, asArguments, questionsOf, ruleOptions } from "./choices";

  interface Props {
    module: GameModule;
    names: string[];
    answers: Answers;
    onchange: (answers: Answers) => void;
  }

  const { module, names, answers, onchange }: Props = $props();
  const { options } = $derived(module);

  /** A question's answers in the order that they are shown, which need not start with the default. */
  function inOrder(name: string): readonly string[] {
    const offered = options.offered[name];
    if (offered) return [...new Set([...offered, answers[name] ?? ""])];
    const declared = options.questions[name] ?? ruleOptions(options, answers)[name];
    const values = declared ?? questionsOf(options)[name] ?? [];
    return values.every(Number) ? [...values].sort((a, b) => Number(a) - Number(b)) : values;
  }
</script>

{#each names as name (name)}
  {const [value, hint] = $derived([answers[name] ?? "", `option-${name}-hint`])}
  <Choice
    legend={t(`option-${name}`)}
    values={inOrder(name)}
    {value}
    label={(each) => answerName(name, each)}
    hint={hasMessage(hint) ? t(hint, asArguments({ value })) : undefined}
    onchange={(chosen) => onchange({ ...answers, [name]: chosen })}
  />
{/each}
