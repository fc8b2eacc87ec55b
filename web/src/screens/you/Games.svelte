<!-- All the player's games, and a way to open a record. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { YOU_LINK } from "../../browser/links";
  import { t } from "../../i18n/i18n.svelte";
  import FirstFew from "../../lists/FirstFew.svelte";
  import GameList from "../../lists/GameList.svelte";
  import { isRemoved } from "../../lists/removals.svelte";
  import { Overview } from "../../net/overview.svelte";
  import Page from "../../ui/Page.svelte";
  import FinishedGames from "./FinishedGames.svelte";
  import { Finished } from "./finished.svelte";
  import OpenRecord from "./OpenRecord.svelte";

  const [overview, finished] = [new Overview(), new Finished()];
  const going = $derived(
    overview.tables.filter(
      ({ table, view }) =>
        !view.result && !view.untouched && view.call !== "challenge" && !isRemoved(table),
    ),
  );

  onMount(finished.fetch);
</script>

<Page title={t("your-games")} back={YOU_LINK} wide>
  <FirstFew title={t("in-progress")} all={going} few={6}>
    {#snippet children(shown)}
      <GameList tables={shown} />
    {/snippet}
  </FirstFew>
  <FinishedGames {finished} title={t("finished-games")} />
  {#if finished.hasMore}
    <button type="button" class="button" onclick={finished.fetch}>{t("earlier-games")}</button>
  {/if}
  <OpenRecord />
</Page>
