<!-- The foot of the first screen says whether the site works offline, and offers to install or update it. -->
<script lang="ts">
  import { t } from "../src/i18n/i18n.svelte";
  import Icon from "../src/ui/Icon.svelte";
  import type { Installation } from "./installation.svelte";
  import type { StorageTrouble } from "./messages";

  const { installation, storage }: { installation: Installation; storage?: StorageTrouble } =
    $props();
</script>

<footer>
  {#if storage}
    <!-- An update is not offered now, since it would lose the games that are not saved. -->
    <p class="problem">{t(`site-${storage}`)}</p>
  {:else if installation.update !== "none"}
    <button type="button" class="button" onclick={() => installation.takeUpdate()}>
      <Icon name="replay" />{t("site-update")}
    </button>
    {#if installation.update === "held-by-other-tabs"}
      <p class="problem" role="alert">{t("site-other-tabs")}</p>
    {/if}
  {:else if installation.ready}
    <p class="soft"><Icon name="tick" />{t("site-ready")}</p>
  {/if}
  {#if installation.offer}
    <button type="button" class="button" onclick={() => installation.install()}>
      {t("site-install")}
    </button>
  {/if}
</footer>

<style>
  footer {
    display: grid;
    gap: 0.6rem;
    justify-items: center;
  }

  .soft {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
</style>
