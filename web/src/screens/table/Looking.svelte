<!-- Tells the service what the player has seen, so that it is neither announced nor shown again. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { link } from "../../net/link";
  import { notifications } from "../../net/notifications.svelte";
  import type { Table } from "./table.svelte";

  const { table }: { table: Table } = $props();
  const { version, call, slow, shared, keys } = $derived(table.view);
  let visibility: DocumentVisibilityState = $state("visible");
  let wereOpen = untrack(() => table.seating.open.length);

  $effect(() => {
    const open = untrack(() => table.seating.open.length);
    const hasGuest = open < wereOpen;
    wereOpen = open;
    const matters = call !== null || (shared && (slow || hasGuest) && untrack(() => keys));
    void version;
    if (visibility !== "visible" || !matters) return;
    void link.request({ type: "seen", table: table.id, version });
    void untrack(() => notifications.dismiss(table.id));
  });
</script>

<svelte:document bind:visibilityState={visibility} />
