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
  import GamePicture from "./GamePicture.svelte";
  import WayLine from "./WayLine.svelte";
  import { usualRules } from "./ways";

  const { chosen, onchange }: { chosen: Chosen; onchange: (chosen: Chosen) => void } = $props();
  const { game } = $derived(chosen);
</script>

<Choice
  legend={t("which-game")}
  values={GAMES.map(({ kind }) => kind)}
  value={game}
  label={(each) => t(`game-${each}`)}
  isUntitled
  onchange={(each) => onchange({ game: each, rules: usualRules(moduleFor(each)) })}
>
  {#snippet picture(each)}
    <span class="picture"><GamePicture module={moduleFor(each)} /></span>
  {/snippet}
</Choice>
<WayLine
  module={moduleFor(game)}
  rules={chosen.rules}
  onchange={(rules) => onchange({ game, rules })}
/>

<style>
  .picture {
    position: relative;
    align-self: stretch;
    height: clamp(4.5rem, 14vh, 8rem);
    overflow: hidden;
    border-radius: 0.55rem;
  }
</style>
