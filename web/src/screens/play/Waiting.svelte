<!-- The games that wait for the player, and after them any others that are in progress. -->
<script lang="ts">
  import { pageTitle, siteName } from "../../browser/site.svelte";
  import type { Outlined } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import FirstFew from "../../lists/FirstFew.svelte";
  import WaitingCard from "../../lists/WaitingCard.svelte";
  import { link } from "../../net/link";

  const { tables }: { tables: Outlined[] } = $props();
  const isNews = ({ view: { call } }: Outlined): boolean =>
    ["result", "declined", "deserted"].includes(call ?? "");
  const called = $derived(tables.filter(({ view }) => view.call));
  /** Those where other people are waiting come first. */
  const asking = $derived(called.filter((each) => !isNews(each)));
  const others = $derived(tables.filter(({ view }) => !view.call && !view.result));
  let visibility: DocumentVisibilityState = $state("visible");

  /** Whoever sees a call here needs no notification of it. */
  const noticed = new Set<string>();
  $effect(() => {
    for (const { table, view } of visibility === "visible" ? called : []) {
      const key = `${table} ${view.version}`;
      if (view.shared && !noticed.has(key)) void link.request({ type: "seen", table });
      noticed.add(key);
    }
  });
</script>

<svelte:head>
  <title>{asking.length > 0 ? pageTitle(t("turn-yours")) : siteName()}</title>
</svelte:head>
<svelte:document bind:visibilityState={visibility} />

<FirstFew
  title={t(called.length > 0 ? "waiting-for-you" : "carry-on")}
  all={[...asking, ...called.filter(isNews), ...others]}
  few={3}
>
  {#snippet children(shown)}
    <ul class="cards">
      {#each shown as { table, view } (table)}
        <WaitingCard {table} {view} />
      {/each}
    </ul>
  {/snippet}
</FirstFew>
