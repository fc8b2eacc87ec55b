<!-- Says when the app can do without a connection, with nothing held up for want of one. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { installation } from "../../net/installation.svelte";
  import { engine, junction, whyUnsaved } from "../../net/platforms";
  import Icon from "../../ui/Icon.svelte";

  const status = $derived(junction?.syncing.status);
  const isHeldUp = $derived(
    status?.setback && (status.unsent_games > 0 || status.has_unsent_practice),
  );
  const isKept = $derived(installation.ready && installation.update === "none" && !whyUnsaved());
</script>

{#if isKept && engine.isRunning && (status || !junction) && !isHeldUp}
  <p class="soft"><Icon name="tick" />{t("site-ready")}</p>
{/if}

<style>
  p {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    font-size: 0.95rem;
  }
</style>
