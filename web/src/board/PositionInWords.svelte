<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { BoardController } from "./controller.svelte";

  const { board, onclose }: { board: BoardController; onclose: () => void } = $props();
  const { game, result } = $derived(board.view);
</script>

<Dialog title={t("position-in-words")} {onclose} read>
  {#each board.presenter.spellOut(game, board.seating) as line, index (index)}
    <p>{line}</p>
  {/each}
  {#if game.turn && !result}
    <p>{board.seating.whoseTurn(game.turn.seat)}</p>
  {/if}
</Dialog>
