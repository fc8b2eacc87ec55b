<!-- What can be done while the game waits for someone who is not there. -->
<script lang="ts">
  import SideButton from "../../../board/SideButton.svelte";
  import { isLoopback, shareSheet } from "../../../browser/sharing";
  import type { Command, Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import Share from "../../../sharing/Share.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Table } from "../table.svelte";

  const { table, seat }: { table: Table; seat: Seat } = $props();
  const url = $derived(table.url(table.view.keys?.invitation));
  const message = $derived(t("remind-message", { game: t(`game-${table.module.kind}`) }));
  const mayStandIn = $derived(table.presence.away.includes(seat) && table.seating.here.length > 0);
  let reminding = $state(false);

  async function remind(): Promise<void> {
    reminding = mayStandIn || isLoopback(url) || !(await shareSheet({ text: message, url }));
  }

  function settle(command: Command): void {
    reminding = false;
    void table.send(command);
  }
</script>

<SideButton icon="send" label={t("remind")} onclick={remind} lit />

{#if reminding}
  <Dialog title={t("remind")} onclose={() => (reminding = false)}>
    {#if !table.view.slow}
      <button type="button" class="button" onclick={() => settle({ type: "pace", slow: true })}>
        {t("make-slow")}
      </button>
    {/if}
    {#if mayStandIn}
      <button type="button" class="button" onclick={() => settle({ type: "stand-in", seat })}>
        {t("let-computer-play")}
      </button>
    {/if}
    <Share {url} {message} />
  </Dialog>
{/if}
