<!-- A game, and one of the named or kept ways of playing it. -->
<script lang="ts" module>
  import type { GameKind } from "../generated/protocol";

  export interface Chosen {
    game: GameKind;
    rules: string;
  }
</script>

<script lang="ts">
  import { GAMES, moduleFor } from "../games";
  import { t } from "../i18n/i18n.svelte";
  import Choice from "../ui/Choice.svelte";
  import { nameOf, offeredWays, usualRules } from "./ways";

  const { chosen, onchange }: { chosen: Chosen; onchange: (chosen: Chosen) => void } = $props();
  const { game, rules } = $derived(chosen);
  const module = $derived(moduleFor(game));
  const ways = $derived(offeredWays(module));
  const fitting = $derived(ways.findIndex(({ name }) => name === nameOf(module, rules)));
</script>

<Choice
  legend={t("which-game")}
  values={GAMES.map(({ kind }) => kind)}
  value={game}
  label={(each) => t(`game-${each}`)}
  onchange={(each) => onchange({ game: each, rules: usualRules(moduleFor(each)) })}
/>
<label class="column">
  <span>{t("option-preset")}</span>
  <select
    class="field"
    value={fitting}
    onchange={({ currentTarget }) =>
      onchange({ game, rules: ways[currentTarget.selectedIndex]?.rules ?? rules })}
  >
    {#each ways as way, index (way.id ?? way.rules)}
      <option value={index}>{way.name}</option>
    {/each}
    {#if fitting < 0}
      <option value={-1}>{nameOf(module, rules)}</option>
    {/if}
  </select>
</label>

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
