<!-- The contests before the latest, and who won each. -->
<script lang="ts">
  import { t } from "../../../i18n/i18n.svelte";
  import type { Group } from "../group.svelte";
  import Downloads from "./Downloads.svelte";

  const MOST_NAMED = 4;

  const { group }: { group: Group } = $props();
</script>

{#if group.view.earlier.length > 0}
  <section class="card">
    <h2>{t("contests-earlier")}</h2>
    {#each group.view.earlier as { contest, game, finished_at, winners } (contest)}
      {const names = $derived(winners.map((name) => name ?? t("name-someone")))}
      <p>
        {t("contest-won-by", {
          game: t(`game-${game}`),
          when: finished_at,
          names: names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? "…" : ""),
        })}
      </p>
      <Downloads {group} {contest} hasResults isOver />
    {/each}
  </section>
{/if}
