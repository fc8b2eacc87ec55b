<!-- The board between its players' plates, and the score card that comes up between rounds. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { BORDER } from "../../../art/kolam";
  import Ornament from "../../../art/Ornament.svelte";
  import Crest from "../../../board/Crest.svelte";
  import Portrait from "../../../board/Portrait.svelte";
  import Room from "../../../board/Room.svelte";
  import Tally from "../../../board/Tally.svelte";
  import type { Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { BoardProps } from "../../module";
  import FullCup from "../pictures/FullCup.svelte";
  import { boardOf, isClockwise, scores } from "../words/standing";
  import Board from "./Board.svelte";
  import CupNumbers from "./CupNumbers.svelte";
  import Cups from "./Cups.svelte";
  import Ending from "./Ending.svelte";
  import Flag from "./Flag.svelte";
  import { cupOf, layoutFor, mirroredIf, storeCentre, storeOf, TALL, WIDE } from "./layout";
  import Motion from "./Motion.svelte";
  import Plate from "./Plate.svelte";
  import { type Mark, marksOf, moodOf, type Scene } from "./presenter";
  import Worths from "./Worths.svelte";

  const { board, badge, labelled }: BoardProps<Scene> = $props();
  const clockwise = $derived(isClockwise(board.view.game));
  const narrow = new MediaQuery("max-aspect-ratio: 1 / 1");
  let upright = $state.raw(TALL);
  const layout = $derived(mirroredIf(clockwise, narrow.current ? upright : WIDE));
  const { scene, ms } = $derived(board.playback);
  const { near, game } = $derived(board.view);
  /** A preview takes the place of the last move's trail. */
  const foreseen = $derived.by((): Mark[] | undefined => {
    const lift = boardOf(game).lifts.find(({ action }) => action === board.pointed.value);
    const preview = board.canAct ? board.preview(lift?.action) : undefined;
    if (!lift || preview?.game !== "pallanguzhi") return undefined;
    const end: Mark = { cup: preview.last ?? lift.cup, kind: "foreseen" };
    return [end, ...marksOf(lift.cup, null, preview.taken, preview.claims)];
  });
  const recalled = $derived(
    board.recalled.map((move): Mark => ({ cup: cupOf(move), kind: "recalled" })),
  );
  const trail = $derived(recalled.length > 0 ? recalled : (foreseen ?? scene.trail));
  /** A plate is on the same side as its player's store. */
  function sideOf(seat: Seat): "start" | "center" | "end" {
    const { x } = storeCentre(layout, seat, near);
    return x === 0 ? "center" : x > 0 ? "end" : "start";
  }

  const refill = (): void => board.goOn();
</script>

{#snippet plate(seat: Seat)}
  <Plate
    name={board.seating.playing(seat)}
    score={scene.stores[storeOf(seat)]}
    lit={board.mover === seat}
    align={sideOf(seat)}
  >
    {#snippet portrait()}
      <Portrait seating={board.seating} {seat} mood={moodOf(scene, seat)} />
    {/snippet}
    {#if scene.kasis.length > 0}
      <Flag near={seat === near} />
    {/if}
    {@render badge?.(seat)}
  </Plate>
{/snippet}

<Room onmeasure={(width, height) => (upright = layoutFor(width, height))} />
{#each narrow.current ? [] : ["top", "bottom"] as edge (edge)}
  <div class="kolam {edge}"><Ornament kolam={BORDER} height="9cqh" /></div>
{/each}
<div class="column setting {layout.name}" style:--ratio={layout.width / layout.height}>
  {@render plate(near === "S" ? "N" : "S")}
  <Board {scene} {layout} {near}>
    {#if labelled}
      <CupNumbers {layout} {near} />
    {/if}
    <Cups {board} {layout} />
    <Motion scene={{ ...scene, trail }} {layout} {near} {ms} />
    {#if board.worths.value && board.settled}
      <Worths worths={board.worths.value} lifts={boardOf(game).lifts} {layout} {near} />
    {/if}
  </Board>
  {@render plate(near)}
</div>

{#if board.playback.holding && scene.roundEnd}
  <Dialog title={t("round-over", { round: scene.roundEnd.round })} onclose={refill} read>
    {#snippet crest()}
      <Crest><FullCup /></Crest>
    {/snippet}
    <Tally scores={scores(scene.stores, board.seating)} unit={t("unit-shells")} />
    <Ending move={board.showing} seating={board.seating} />
    <button type="button" class="button primary" data-first onclick={refill}>
      {t("refill")}
    </button>
  </Dialog>
{/if}

<style>
  .setting {
    --plate: clamp(2.1rem, 22cqh - 3.6rem, min(7rem, 13cqh));

    width: min(100cqw - var(--margin), (100cqh - 2 * var(--plate)) * var(--ratio));
  }

  /* At 320 px the cups need the screen's whole width to be 44 px apart. */
  .tall {
    --margin: clamp(0px, 100cqw - 320px, 3cqw);
  }

  .on-end {
    --plate: clamp(2.375rem, 16cqh - 3rem, 4.5rem);
    --margin: 3cqw;
  }

  /* Each player's face is at the end of their own row. */
  .on-end > :global(.plate) {
    max-width: calc(100% - var(--beside));
    --beside: calc(36.5% - 0.42 * var(--plate));
  }

  .on-end > :global(.plate:first-child) {
    margin-left: var(--beside);
  }

  .on-end > :global(.plate:last-child) {
    margin-right: var(--beside);
    padding-inline: 0.9em 0;
  }

  .on-end > :global(.plate:last-child > .medallion) {
    order: 1;
  }

  .wide {
    --margin: max(1rem, 4cqw);
  }

  .kolam {
    position: absolute;
    inset-inline: 0;
    display: none;
  }

  .top {
    top: 3cqh;
  }

  .bottom {
    bottom: 3cqh;
  }

  /* A long board leaves bare floor above and below it. */
  @container (max-aspect-ratio: 3 / 2) {
    .kolam {
      display: block;
    }
  }
</style>
