<!-- The way to the daily puzzle, with the streak and whether today's is done. -->
<script lang="ts">
  import { DAILY_LINK } from "../browser/links";
  import { t } from "../i18n/i18n.svelte";
  import type { Practice } from "../net/practice";
  import Icon from "../ui/Icon.svelte";

  const { practice }: { practice: Practice | undefined } = $props();
</script>

<a class="button" href={DAILY_LINK}>
  <Icon name={practice?.solved_today ? "tick" : "help"} />
  <span>
    {t("puzzle-daily")}
    {#if practice?.streak}
      <small class="soft">{t("streak", { days: practice.streak })}</small>
      <span class="unseen">{practice.solved_today ? t("puzzle-solved") : ""}</span>
    {/if}
  </span>
</a>

<style>
  a {
    position: relative;
  }

  small {
    display: block;
    font-size: 0.85rem;
    font-weight: 400;
  }
</style>
