<!-- How the player's games under one rule set compare with the levels', for those who want numbers. -->
<script lang="ts">
  import type { LoadedModule } from "../../games/module";
  import type { Progress } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import ProgressChart from "./ProgressChart.svelte";

  const { module, progress }: { module: LoadedModule; progress: Progress } = $props();
  const { games, levels, like, needed, recent } = $derived(progress);
  const { amount, luck } = $derived(module.values);
  const levelName = (level: string): string => t(`creature-${level}`);
</script>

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
<ol aria-label={t("progress-games")}>
  {#each games as game, index (index)}
    <li>
      {t("progress-game", { when: game.ended_at, loss: amount(game.loss, 2) })}
      {luck ? t("verdict-luck", { luck: luck(game.luck, 0) }) : ""}
    </li>
  {/each}
</ol>
