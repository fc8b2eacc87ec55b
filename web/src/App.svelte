<script lang="ts">
  import Symbols from "./art/Symbols.svelte";
  import { wakeSound } from "./board/sound";
  import { fetchCode, isUnfetched } from "./browser/fetching.svelte";
  import { HAS_SERVER } from "./browser/reach";
  import { settings } from "./browser/settings.svelte";
  import { GAMES } from "./games";
  import { t } from "./i18n/i18n.svelte";
  import { resumeRemovals } from "./lists/removals.svelte";
  import Notices from "./Notices.svelte";
  import Places from "./Places.svelte";
  import { place, route } from "./router.svelte";
  import Play from "./screens/play/Play.svelte";
  import Start from "./screens/play/Start.svelte";
  import { startUp } from "./start-up.svelte";
  import { ignoreHeldEnter } from "./ui/input";
  import Page from "./ui/Page.svelte";
  import { ignoreSlips } from "./ui/taps";
  import Unopened from "./ui/Unopened.svelte";

  startUp();
  resumeRemovals();
  const current = $derived(route());
  const here = $derived(place());

  $effect(() => {
    document.documentElement.dataset.theme = settings.theme;
  });
</script>

<svelte:window onclickcapture={ignoreSlips} />
<svelte:document onclick={wakeSound} onkeyup={wakeSound} onkeydown={ignoreHeldEnter} />

<Notices />
<Symbols>
  {#each GAMES as module (module.kind)}
    <module.Symbols />
  {/each}
</Symbols>

{#if here}
  <Places current={here} />
{/if}

{#key current}
  {#if isUnfetched()}
    <Page title={t("thinnai")}>
      <p class="problem" role="alert">{t("screen-unfetched")}</p>
      <!-- A browser never retries an import that has failed. -->
      <button type="button" class="button primary" onclick={() => location.reload()}>
        {t("puzzle-again")}
      </button>
    </Page>
  {:else if current.screen === "table"}
    {#await fetchCode(import("./screens/table/TableScreen.svelte"))}
      <Unopened />
    {:then { default: TableScreen }}
      <TableScreen id={current.table} key={current.key} />
    {/await}
  {:else if HAS_SERVER && "gathering" in current}
    {#await fetchCode(import("./GatheringScreens.svelte"))}
      <Unopened />
    {:then { default: Screens }}
      <Screens route={current} />
    {/await}
  {:else if current.screen === "start"}
    <Start module={current.module} isInviting={current.isInviting} />
  {:else if current.screen === "play" || current.screen === "code"}
    <Play hasCode={current.screen === "code"} />
  {:else}
    {#await fetchCode(import("./LaterScreens.svelte"))}
      <Unopened />
    {:then { default: Screens }}
      <Screens route={current} />
    {/await}
  {/if}
{/key}
