<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import GameList from "../../lists/GameList.svelte";
  import { junction } from "../../net/platforms";
  import Problem from "../../ui/Problem.svelte";
  import type { Finished } from "./finished.svelte";

  const { finished, title, most }: { finished: Finished; title: string; most?: number } = $props();
  const { tables, refusal, hasMore } = $derived(finished);
</script>

<section class="column" aria-labelledby="finished">
  <h2 id="finished" class="dotted">{title}</h2>
  {#if refusal}
    <Problem {refusal} />
  {:else if !tables}
    <p class="soft">{t("looking")}</p>
  {:else if junction?.server.lost}
    <p class="soft">{t("only-games-here")}</p>
  {:else if tables.length === 0 && !hasMore}
    <p class="soft">{t("no-finished-games")}</p>
  {/if}
  {#if tables?.length}
    <GameList tables={tables.slice(0, most)} />
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }

  h2,
  p {
    margin-inline: 0.4rem;
  }
</style>
