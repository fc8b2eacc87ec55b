<!-- A game, and a way of playing it that has two sides. -->
<script lang="ts" module>
  import type { GameModule } from "../../games/module";
  import type { GameKind } from "../../generated/protocol";
  import { answersFor, ruleSet } from "../../parts/choices";

  export interface Chosen {
    game: GameKind;
    rules: string;
  }

  /** The rule set with this answer to the question of sides, if its game asks one. */
  export function twoSided(module: GameModule, rules: string, answer?: string): Chosen {
    const { kind: game, options } = module;
    if (!options.twoSides) return { game, rules };
    const [question, answers] = options.twoSides;
    return {
      game,
      rules: ruleSet(options, { ...answersFor(module, rules), [question]: answer ?? answers[0] }),
    };
  }
</script>

<script lang="ts">
  import { GAMES } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import { nameOf, offeredWays, usualRules } from "../../parts/ways";
  import Choice from "../../ui/Choice.svelte";
  import { moduleFor } from "./group.svelte";

  let { chosen = $bindable() }: { chosen: Chosen } = $props();
  const module = $derived(moduleFor(chosen.game));
  const [question, answers] = $derived(module.options.twoSides ?? []);
  const sides = $derived(question && answersFor(module, chosen.rules)[question]);
  const ways = $derived(offeredWays(module));
  const fitting = $derived(
    ways.findIndex(({ rules }) => twoSided(module, rules, sides).rules === chosen.rules),
  );
</script>

<Choice
  legend={t("gathering-game")}
  values={GAMES.map(({ kind }) => kind)}
  value={chosen.game}
  label={(game) => t(`game-${game}`)}
  onchange={(game) => (chosen = twoSided(moduleFor(game), usualRules(moduleFor(game))))}
/>
<label class="column">
  <span>{t("option-preset")}</span>
  <select
    class="field"
    value={fitting}
    onchange={({ currentTarget }) =>
      (chosen = twoSided(module, ways[currentTarget.selectedIndex]?.rules ?? chosen.rules, sides))}
  >
    {#each ways as way, index (way.id ?? way.rules)}
      <option value={index}>{way.name}</option>
    {/each}
    {#if fitting < 0}
      <option value={-1}>{nameOf(module, chosen.rules)}</option>
    {/if}
  </select>
</label>
{#if question && answers}
  <Choice
    legend={t(`option-${question}`)}
    values={answers}
    value={sides ?? ""}
    label={(answer) => t(`option-${question}-${answer}`)}
    onchange={(answer) => (chosen = twoSided(module, chosen.rules, answer))}
  />
{/if}

<style>
  label {
    gap: 0.3rem;
  }

  span {
    font-weight: 600;
  }

  select {
    color: inherit;
    font: inherit;
  }
</style>
