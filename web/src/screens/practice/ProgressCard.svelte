<!-- How the player's games under one rule set compare with the levels'. -->
<script lang="ts">
  import type { LoadedModule } from "../../games/module";
  import type { Progress } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { readAnswers, statedIn } from "../../setup/choices";
  import { NewGame } from "../../setup/new-game.svelte";
  import { nameOf } from "../../setup/ways";
  import Icon from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import ProgressChart from "./ProgressChart.svelte";

  const { module, progress }: { module: LoadedModule; progress: Progress } = $props();
  const { rules, games, levels, like, next, needed, recent } = $derived(progress);
  const { amount, luck } = $derived(module.values);
  const levelName = (level: string): string => t(`option-level-${level}`);
  const id = $props.id();
  const newGame = new NewGame();

  function play(level: string): void {
    void newGame.play(module, readAnswers(module, { ...statedIn(rules), level }));
  }
</script>

<section class="card" aria-labelledby={id}>
  <h2 {id}>{t("score-of", { name: t("progress"), score: nameOf(module, rules) })}</h2>
  {#if like}
    <p><strong>{t("progress-like", { level: levelName(like) })}</strong></p>
  {:else}
    <p>{levels.length > 0 ? t("progress-too-few", { count: needed }) : t("progress-unmeasured")}</p>
  {/if}
  <ProgressChart {progress} />
  <table class="figures">
    <caption>
      {t(`progress-loss-${module.kind}`)}
    </caption>
    <tbody>
      <tr>
        <th scope="row"><strong>{t("progress-own", { count: recent })}</strong></th>
        <td><strong>{amount(progress.loss, 2)}</strong></td>
      </tr>
      {#each levels as [level, loss] (level)}
        <tr>
          <th scope="row">{levelName(level)}</th>
          <td>{amount(loss, 2)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if luck}
    <p class="soft">{t("progress-luck", { luck: luck(progress.luck, 0) })}</p>
  {/if}
  <details>
    <summary>{t("progress-games")}</summary>
    <ol>
      {#each games as game, index (index)}
        <li>
          {t("progress-game", { when: game.ended_at, loss: amount(game.loss, 2) })}
          {luck ? t("verdict-luck", { luck: luck(game.luck, 0) }) : ""}
        </li>
      {/each}
    </ol>
  </details>
  {#if next}
    <Problem refusal={newGame.refusal} />
    <button type="button" class="button primary" onclick={() => play(next)}>
      <Icon name="play" />{t("progress-next", { level: levelName(next) })}
    </button>
  {/if}
</section>

<style>
  summary {
    padding-block: 0.7rem;
    cursor: pointer;
  }
</style>
