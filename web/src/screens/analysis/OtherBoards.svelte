<!-- The other boards that this browser keeps. -->
<script lang="ts">
  import { BOARD_LINK } from "../../browser/links";
  import { redirect } from "../../browser/visits.svelte";
  import { moduleFor } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import FirstFew from "../../lists/FirstFew.svelte";
  import { nameOf } from "../../setup/ways";
  import Confirm from "../../ui/Confirm.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { type KeptBoard, keptBoards, putFirst, removeBoard } from "./kept";

  const { besides }: { besides: string } = $props();
  let boards = $state.raw(keptBoards());
  let removing: KeptBoard | undefined = $state.raw();

  const title = ({ game, rules }: KeptBoard): string => nameOf(moduleFor(game), rules);
  const details = ({ lines, used }: KeptBoard): string =>
    t("analysis-kept", { count: lines.filter(Boolean).length, when: used });

  function open(board: KeptBoard): void {
    putFirst(board, board.key);
    redirect(BOARD_LINK);
  }

  function remove({ key }: KeptBoard): void {
    removeBoard(key);
    [boards, removing] = [keptBoards(), undefined];
  }
</script>

<FirstFew title={t("analysis-others")} all={boards.filter(({ key }) => key !== besides)} few={3}>
  {#snippet children(shown)}
    <ul class="cards">
      {#each shown as board (board.key)}
        <li>
          <button type="button" class="button board" onclick={() => open(board)}>
            {title(board)}
            <span class="soft">{details(board)}</span>
          </button>
          <button
            type="button"
            class="button quiet"
            aria-label="{t("analysis-remove-board")}: {title(board)}"
            onclick={() => (removing = board)}
          >
            <Icon name="bin" />
          </button>
        </li>
      {/each}
    </ul>
  {/snippet}
</FirstFew>
{#if removing}
  {const board = $derived(removing)}
  <Confirm
    title={t("analysis-remove-board")}
    about="{title(board)} · {details(board)}"
    act={() => remove(board)}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  li {
    display: flex;
  }

  .button.board {
    display: block;
    flex: 1;
    padding: 0.35rem 0.7rem;
    text-align: start;
  }

  span {
    display: block;
    font-size: 0.95rem;
    font-weight: 400;
  }
</style>
