<script lang="ts">
  import { gameLink } from "../../../browser/links";
  import { t } from "../../../i18n/i18n.svelte";
  import { link } from "../../../net/link";
  import ShareBoard from "../../../sharing/ShareBoard.svelte";
  import { packGame } from "../../../study/records";
  import Dialog from "../../../ui/Dialog.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import type { Table } from "../table.svelte";

  const { table, title, onclose }: { table: Table; title: string; onclose: () => void } = $props();
  const { id, key } = $derived(table);
</script>

{#await link.request({ type: "record", table: id, key }) then reply}
  {#if reply.type === "game"}
    <ShareBoard
      board={table}
      ending={table.view}
      link={gameLink(packGame(reply), reply.moves.length)}
      message={title}
      about={t("share-game-about")}
      {onclose}
    />
  {:else}
    <Dialog title={t("share")} {onclose}><Problem refusal={reply.refusal} /></Dialog>
  {/if}
{/await}
