<!-- The ways of playing, as cards of which one may be chosen. -->
<script lang="ts">
  import type { GameModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { offeredWays } from "../../setup/ways";
  import WayCard from "./WayCard.svelte";

  interface Props {
    module: GameModule;
    /** The rule set as it stands, which need not be any card's. */
    rules: string;
    onchange: (rules: string) => void;
  }

  const { module, rules, onchange }: Props = $props();
  const name = $props.id();
  const ways = $derived(offeredWays(module));
  /** A kept way may have a named way's rules, and then only the last tap tells them apart. */
  let tapped = $state(-1);
  const fitting = $derived(
    ways.map((way) => (way.id ? way.id === module.options.wayOf(rules) : way.rules === rules)),
  );
  const chosen = $derived(fitting[tapped] ? tapped : fitting.indexOf(true));

  function choose(index: number, chosenRules: string): void {
    tapped = index;
    onchange(chosenRules);
  }
</script>

<fieldset class="column" aria-label={t("option-preset")}>
  {#each ways as way, index (way.id ?? way.rules)}
    {const id = $derived(`${name}-${index}`)}
    <!-- biome-ignore lint/a11y/noLabelWithoutControl: its words are in the card -->
    <label class="button radio">
      <WayCard {module} {way} {id} />
      <input
        type="radio"
        {name}
        checked={index === chosen}
        aria-labelledby="{id}-name"
        aria-describedby="{id}-about"
        onchange={() => choose(index, way.rules)}
      >
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    gap: 0.5rem;
  }

  label {
    padding: 0;
  }
</style>
