<!-- What can be done while the game waits for someone who is not there. -->
<script lang="ts" generics="Scene">
  import type { Seat } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import type { Table } from "../table/table.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Share from "./Share.svelte";
  import { isLoopback, shareSheet } from "./sharing";

  const { table, seat, invite }: { table: Table<Scene>; seat: Seat; invite: () => void } = $props();
  const url = $derived(table.url(table.view.keys?.invitation));
  const message = $derived(t("remind-message", { game: t(`game-${table.view.game.board.game}`) }));
  let reminding = $state(false);

  async function remind(): Promise<void> {
    reminding = isLoopback(url) || !(await shareSheet(message, url));
  }
</script>

<div>
  {#if table.seating.open.includes(seat)}
    <button type="button" class="button small primary" onclick={invite}>
      <Icon name="send" />{t("invite")}
    </button>
  {:else}
    <button type="button" class="button small" onclick={remind}>{t("remind")}</button>
    {#if table.company.away.includes(seat) && table.seating.here.length > 0}
      <button
        type="button"
        class="button small"
        onclick={() => table.send({ type: "stand-in", seat })}
      >
        {t("let-computer-play")}
      </button>
    {/if}
  {/if}
</div>

{#if reminding}
  <Dialog title={t("remind")} onclose={() => (reminding = false)}><Share {url} {message} /></Dialog>
{/if}

<style>
  div {
    display: flex;
    gap: 0.3rem;
  }

  .button {
    padding-block: 0;
  }

  .button:first-child {
    flex: none;
  }
</style>
