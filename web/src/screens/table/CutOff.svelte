<!-- One of the server's tables as it was last known, while the server cannot be reached. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { tableLink } from "../../browser/links";
  import { redirect } from "../../browser/visits.svelte";
  import { loadGame } from "../../games";
  import type { Outline, Refusal, Seat, TableId } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { junction } from "../../net/platforms";
  import StudyScreen from "../../study/StudyScreen.svelte";
  import { nameless, StudyBoard } from "../../study/study.svelte";
  import { lineNotice } from "../../ui/notices.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Unopened from "../../ui/Unopened.svelte";

  const { id, view }: { id: TableId; view: Outline } = $props();
  let refusal: Refusal | undefined = $state.raw();
  let isCarrying = false;

  async function stillBoard({ game, near, seats, first }: Outline): Promise<StudyBoard> {
    const module = await loadGame(game.board.game);
    const board = new StudyBoard(
      module,
      game,
      near,
      (seat: Seat) => seats[seat] ?? nameless(false),
      first,
    );
    board.open = false;
    return board;
  }

  async function carryOn(): Promise<void> {
    if (isCarrying) return;
    isCarrying = true;
    const reply = await link.request({ type: "carry-on", table: id });
    if (reply.type === "created") redirect(tableLink(reply.table));
    else [refusal, isCarrying] = [reply.refusal, false];
  }
</script>

{#await untrack(() => stillBoard(view))}
  <Unopened />
{:then board}
  <StudyScreen {board} title={t(`game-${board.module.kind}`)} playing={false}>
    {#snippet lead()}
      <h2 {@attach lineNotice.place}>{t("reconnecting")}</h2>
      {#if view.game.turn && !junction?.canCarryOn}
        <p>{board.seating.whoseTurn(view.game.turn.seat)}</p>
      {/if}
      <p>{t(junction?.canCarryOn ? "carry-on-about" : "last-known")}</p>
      <Problem {refusal} />
    {/snippet}
    {#snippet buttons()}
      {#if junction?.canCarryOn}
        <button type="button" class="button primary" onclick={carryOn}>{t("carry-on-here")}</button>
      {/if}
    {/snippet}
  </StudyScreen>
{/await}
