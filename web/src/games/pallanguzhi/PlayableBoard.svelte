<!-- The board between its players' plates, and the score card that comes up between rounds. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Crest from "../../board/Crest.svelte";
  import Tally from "../../board/Tally.svelte";
  import type { Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { BoardProps } from "../module";
  import Board from "./Board.svelte";
  import CupNumbers from "./CupNumbers.svelte";
  import Cups from "./Cups.svelte";
  import Ending from "./Ending.svelte";
  import Flag from "./Flag.svelte";
  import FullCup from "./FullCup.svelte";
  import { facing, mirroredIf, storeOf, TALL, WIDE } from "./layout";
  import Motion from "./Motion.svelte";
  import Plate from "./Plate.svelte";
  import { marksOf, type Scene } from "./presenter";
  import { boardOf, isClockwise, scores } from "./standing";

  const { board, badge, labelled }: BoardProps<Scene> = $props();
  const clockwise = $derived(isClockwise(board.view.game));
  const narrow = new MediaQuery("max-aspect-ratio: 1 / 1");
  const layout = $derived(mirroredIf(clockwise, narrow.current ? TALL : WIDE));
  const { scene, ms } = $derived(board.playback);
  const { near, game } = $derived(board.view);
  /** A preview takes the place of the last move's trail. */
  const foreseen = $derived.by(() => {
    const lift = boardOf(game).lifts.find(({ action }) => action === board.pointed.value);
    const preview = board.canAct ? board.preview(lift?.action) : undefined;
    return lift && preview?.game === "pallanguzhi"
      ? { ...scene, trail: marksOf(lift.cup, preview.last, preview.taken, preview.claims) }
      : scene;
  });
  const refill = (): void => board.goOn();
</script>

{#snippet plate(seat: Seat)}
  <Plate
    {seat}
    name={board.seating.playing(seat)}
    score={scene.stores[storeOf(seat)]}
    near={seat === near}
    lit={board.mover === seat}
    align={narrow.current ? "center" : layout.way === facing(seat, near) ? "end" : "start"}
  >
    {#if scene.kasis.length > 0}
      <Flag near={seat === near} />
    {/if}
    {@render badge?.(seat)}
  </Plate>
{/snippet}

<div class="column setting {layout.name}" style:--ratio={layout.width / layout.height}>
  {@render plate(near === "S" ? "N" : "S")}
  <Board {scene} {layout} {near}>
    {#if labelled}
      <CupNumbers {layout} {near} />
    {/if}
    <Cups {board} {layout} />
    <Motion scene={foreseen} {layout} {near} {ms} />
  </Board>
  {@render plate(near)}
</div>

{#if board.playback.holding && scene.roundEnd}
  <Dialog title={t("round-over", { round: scene.roundEnd.round })} onclose={refill} read>
    {#snippet crest()}
      <Crest Trophy={FullCup} />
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
    --plate: clamp(2.1rem, 10cqh, 3.4rem);

    width: min(100cqw - var(--margin), (100cqh - 2 * var(--plate)) * var(--ratio));
  }

  /* At 320 px the cups need the screen's whole width to be 44 px apart. */
  .tall {
    --margin: clamp(0px, 100cqw - 320px, 3cqw);
  }

  .wide {
    --margin: 1rem;
  }
</style>
