<!-- Where the player stands in one game, and whom to play next. -->
<script lang="ts">
  import { LEVELS } from "../../board/seating";
  import { loadGame } from "../../games";
  import type { GameModule } from "../../games/module";
  import type { LevelScore, Progress } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { readAnswers, statedIn } from "../../setup/choices";
  import { NewGame } from "../../setup/new-game.svelte";
  import { usualRules, wayName } from "../../setup/ways";
  import Icon from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Figures from "./Figures.svelte";
  import Ladder from "./Ladder.svelte";

  interface Props {
    module: GameModule;
    scores: LevelScore[];
    /** Each rule set under which the player's games have been measured. */
    ways: Progress[];
  }

  const { module, scores, ways }: Props = $props();
  const newGame = new NewGame();
  const measured = $derived(ways.find(({ like }) => like));
  const beaten = $derived(
    LEVELS.findLast((level) => scores.some(({ bot, won }) => bot === level && won > 0)),
  );
  const next = $derived(measured ? measured.next : LEVELS[LEVELS.indexOf(beaten ?? "") + 1]);

  function sentence(): string {
    if (measured) return t("progress-like", { level: t(`creature-${measured.like}`) });
    return beaten ? t("progress-beaten", { level: t(`creature-${beaten}`) }) : t("progress-none");
  }

  function play(level: string): void {
    const rules = measured?.rules ?? usualRules(module);
    void newGame.play(module, readAnswers(module, { ...statedIn(rules), level }));
  }
</script>

<section class="card" aria-labelledby={module.kind}>
  <h2 id={module.kind}>{t(`game-${module.kind}`)}</h2>
  <Ladder {scores} reached={measured?.like ?? beaten} />
  <p>{sentence()}</p>
  {#if next}
    <Problem refusal={newGame.refusal} />
    <button type="button" class="button primary" onclick={() => play(next)}>
      <Icon name="play" />{t("level-play", { name: t(`creature-${next}`) })}
    </button>
  {/if}
  {#each ways as progress (progress.rules)}
    <details class="fold">
      <summary>{t("progress-figures", { way: wayName(module, progress.rules) })}</summary>
      {#await loadGame(module.kind) then loaded}
        <div class="spaced"><Figures module={loaded} {progress} /></div>
      {/await}
    </details>
  {/each}
</section>

<style>
  p {
    font-size: 1.2rem;
    text-align: center;
  }
</style>
