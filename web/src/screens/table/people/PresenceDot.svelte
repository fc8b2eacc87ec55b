<!-- Whether someone at another device has the table open. The two differ in shape as well as colour. -->
<script lang="ts">
  import type { Seat } from "../../../generated/protocol";
  import type { Table } from "../table.svelte";

  const { table, seat }: { table: Table; seat: Seat } = $props();
  const connected = $derived(table.presence.isConnected(seat));
  const label = $derived(table.presence.label(seat));
</script>

{#if table.view.shared && table.seating.isRemote(seat) && label}
  <span class={{ connected }} role="img" aria-label={label} title={label}></span>
{/if}

<style>
  span {
    display: inline-block;
    flex: none;
    width: 0.62em;
    height: 0.62em;
    border: 1.5px dashed var(--soft);
    border-radius: 50%;
  }

  .connected {
    border: 0;
    background: var(--leaf);
  }
</style>
