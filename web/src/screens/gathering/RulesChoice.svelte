<!-- A game, and a way of playing it that has two sides. -->
<script lang="ts" module>
  import type { GameModule } from "../../games/module";
  import { answersFor, ruleSet } from "../../setup/choices";
  import WayPicker, { type Chosen } from "../../setup/WayPicker.svelte";

  /** The rule set with this answer to the question of sides, if its game asks one. */
  export function twoSided(module: GameModule, rules: string, answer?: string): Chosen {
    const { kind: game, options } = module;
    if (!options.sides) return { game, rules };
    const { question, forTwo } = options.sides;
    return {
      game,
      rules: ruleSet(options, { ...answersFor(module, rules), [question]: answer ?? forTwo[0] }),
    };
  }
</script>

<script lang="ts">
  import { moduleFor } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import Choice from "../../ui/Choice.svelte";

  let { chosen = $bindable() }: { chosen: Chosen } = $props();
  const module = $derived(moduleFor(chosen.game));
  const { question, forTwo: answers } = $derived({ ...module.options.sides });
  const sides = $derived(question && answersFor(module, chosen.rules)[question]);
</script>

<WayPicker
  {chosen}
  onchange={({ game, rules }) => (chosen = twoSided(moduleFor(game), rules, sides))}
/>
{#if question && answers}
  <Choice
    legend={t(`option-${question}`)}
    values={answers}
    value={sides ?? ""}
    label={(answer) => t(`option-${question}-${answer}`)}
    onchange={(answer) => (chosen = twoSided(module, chosen.rules, answer))}
  />
{/if}
