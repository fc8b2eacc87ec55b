<!-- The player's unfinished games. -->
<script lang="ts">
  import { tableLink } from "../../browser/links";
  import type { Outlined } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import FirstFew from "../../lists/FirstFew.svelte";
  import GameList from "../../lists/GameList.svelte";

  const { tables }: { tables: Outlined[] } = $props();
  const called = $derived(tables.filter(({ view }) => view.call));
  const inOrder = $derived([...called, ...tables.filter(({ view }) => !view.call)]);
</script>

<FirstFew title={t("in-progress")} all={inOrder} few={6}>
  {#snippet children(shown)}
    <GameList tables={shown} href={tableLink} />
  {/snippet}
</FirstFew>
