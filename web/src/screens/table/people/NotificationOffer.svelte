<!-- Offers notifications when they are plainly useful: a slow game has just begun to wait for someone else. -->
<script lang="ts">
  import { t } from "../../../i18n/i18n.svelte";
  import { notifications } from "../../../net/notifications.svelte";
  import Notifying from "../../../profile/Notifying.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Table } from "../table.svelte";

  const { table }: { table: Table } = $props();
  const isWaiting = $derived.by(() => {
    const { view, seating, settled, hasActed } = table;
    const hasAsked = hasActed || view.challenge?.declined === false;
    const awaited = view.waiting_for.filter((seat) => !seating.isHere(seat));
    return view.slow && settled && hasAsked && !view.call && awaited.length > 0;
  });
  let isAnswered = $state(false);

  function close(): void {
    notifications.noteOffer();
    isAnswered = true;
  }
</script>

{#if isWaiting && !isAnswered && notifications.areWorthOffering}
  <Dialog title={t("notify-offer")} onclose={close} read>
    <Notifying />
    <button type="button" class="button" data-first onclick={close}>
      {t(notifications.obstacle ? "dismiss" : "not-now")}
    </button>
  </Dialog>
{/if}
