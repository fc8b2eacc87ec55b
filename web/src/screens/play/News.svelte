<!-- What is yet to be sent or cannot be saved, and the offer of an update. -->
<script lang="ts">
  import { tableLink } from "../../browser/links";
  import { t } from "../../i18n/i18n.svelte";
  import { whyRefused } from "../../i18n/refusals";
  import { installation } from "../../net/installation.svelte";
  import { junction, whyUnsaved } from "../../net/platforms";
  import Icon from "../../ui/Icon.svelte";

  const status = $derived(junction?.syncing.status);
  const unsaved = $derived(whyUnsaved());
  /** What is on its way over a good line needs no word. */
  const unsent = $derived.by(() => {
    if (!status?.setback) return undefined;
    const { unsent_games: count, has_unsent_practice: hasPractice } = status;
    if (count > 0) return t(hasPractice ? "unsent-both" : "unsent-games", { count });
    return hasPractice ? t("unsent-practice") : undefined;
  });
</script>

<div>
  {#each status?.refused ?? [] as [table, refusal] (table)}
    <p class="problem">
      <a href={tableLink(table)}>{t("unsent-refused")}</a>
      {whyRefused(refusal)}
    </p>
  {/each}
  {#each junction?.syncing.forks ?? [] as table (table)}
    <p class="soft"><a href={tableLink(table)}>{t("forked")}</a></p>
  {/each}
  {#if unsent}
    <p class="soft"><Icon name="send" />{unsent}</p>
  {/if}
  {#if unsaved}
    <!-- An update is not offered now, since it would lose the games that are not saved. -->
    <p class="problem">{t(`site-${unsaved}`)}</p>
  {:else if installation.update !== "none"}
    <button type="button" class="button" onclick={() => installation.takeUpdate()}>
      <Icon name="replay" />{t("site-update")}
    </button>
    {#if installation.update === "held-by-other-tabs"}
      <p class="problem" role="alert">{t("site-other-tabs")}</p>
    {:else if installation.update === "held-by-move"}
      <p role="alert">{t("site-move-first")}</p>
    {/if}
  {/if}
</div>

<style>
  div:not(:has(*)) {
    display: none;
  }

  div {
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
