<!-- Keeps the screen awake while a game is being played, and vibrates when the turn comes back. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { vibrate } from "../../board/vibration";
  import { staysAwake } from "../../ui/awake.svelte";
  import type { Table } from "./table.svelte";

  /** A game that has stood still this long has been put down, and must not drain the battery. */
  const PUT_DOWN_MS = 5 * 60_000;

  const { table }: { table: Table } = $props();
  let visibility: DocumentVisibilityState = $state("visible");
  let isPutDown = $state(false);
  const isCalled = $derived(
    table.canAct && !table.seating.isHere(table.log.at(-1)?.seat ?? table.mover ?? ""),
  );

  $effect(() => {
    void [table.log, visibility];
    isPutDown = false;
    const timer = setTimeout(() => (isPutDown = true), PUT_DOWN_MS);
    return () => clearTimeout(timer);
  });

  staysAwake(() => !isPutDown && table.mover !== undefined);

  $effect(() => {
    if (isCalled) untrack(() => vibrate("turn"));
  });
</script>

<svelte:document bind:visibilityState={visibility} />
