<!-- A whole screen that has nothing to show yet, or cannot be shown. -->
<script lang="ts">
  import { LOTUS } from "../art/kolam";
  import Ornament from "../art/Ornament.svelte";
  import { CODE_LINK, DEVICES_LINK, HOME_LINK } from "../browser/links";
  import { t } from "../i18n/i18n.svelte";
  import { type Setback, whyRefused } from "../i18n/refusals";
  import { arrive } from "./input";

  const { refusal }: { refusal?: Setback } = $props();
</script>

<main class={{ opening: !refusal }}>
  <Ornament kolam={LOTUS} height="7rem" />
  {#if refusal}
    <h1 {@attach arrive}>{whyRefused(refusal)}</h1>
    {#if refusal.code === "not-your-table"}
      <p>{t("ask-for-invitation")}</p>
      <a class="button" href={DEVICES_LINK}>{t("played-elsewhere")}</a>
    {:else if refusal.code === "not-a-member"}
      <a class="button" href={CODE_LINK}>{t("have-a-code")}</a>
    {/if}
    <a class="button primary" href={HOME_LINK}>{t("all-games")}</a>
  {:else}
    <p class="soft">{t("opening")}</p>
  {/if}
</main>

<style>
  main {
    display: grid;
    gap: 1.5rem;
    place-content: center;
    justify-items: center;
    max-width: 36rem;
    min-height: 100dvh;
    margin: auto;
    padding: 1rem;
    text-align: center;
  }

  /* This appears late, so that it is seen only on a slow connection. */
  .opening {
    animation: appear 300ms 400ms backwards;
  }
</style>
