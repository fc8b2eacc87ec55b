<!-- The foot of the first screen offers to install or update the app. -->
<script lang="ts">
  import { OFFLINE } from "../browser/reach";
  import { t } from "../i18n/i18n.svelte";
  import type { Installation } from "../net/installation.svelte";
  import Icon from "../ui/Icon.svelte";

  /** `unsaved` says why games are not being saved, if they are not. */
  const { installation, unsaved }: { installation: Installation; unsaved?: string } = $props();
</script>

<footer>
  {#if unsaved}
    <!-- An update is not offered now, since it would lose the games that are not saved. -->
    <p class="problem">{unsaved}</p>
  {:else if installation.update !== "none"}
    <button type="button" class="button" onclick={() => installation.takeUpdate()}>
      <Icon name="replay" />{t("site-update")}
    </button>
    {#if installation.update === "held-by-other-tabs"}
      <p class="problem" role="alert">{t("site-other-tabs")}</p>
    {/if}
  {:else if OFFLINE && installation.ready}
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
