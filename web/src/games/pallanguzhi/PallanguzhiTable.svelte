<script lang="ts">
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Crest from "../../board/Crest.svelte";
  import Tally from "../../board/Tally.svelte";
  import type { Cup, Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Frame } from "../../screens/table/GameTable.svelte";
  import PresenceDot from "../../screens/table/people/PresenceDot.svelte";
  import TableLayout from "../../screens/table/TableLayout.svelte";
  import type { Table } from "../../screens/table/table.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Board from "./Board.svelte";
  import CupNumbers from "./CupNumbers.svelte";
  import Cups from "./Cups.svelte";
  import { missedCard, noteCardSeen } from "./cards";
  import { storeOf, TALL, WIDE } from "./layout";
  import Motion from "./Motion.svelte";
  import Plate from "./Plate.svelte";
  import { boardOf, marksOf, type Scene, stepsOf } from "./presenter";
  import { explain, scores, subtitle } from "./words";

  const { table, frame }: { table: Table<Scene>; frame?: Frame } = $props();
  const narrow = new MediaQuery("max-aspect-ratio: 1 / 1");
  const layout = $derived(narrow.current ? TALL : WIDE);
  const { scene } = $derived(table.playback);
  const { near } = $derived(table.view);
  const { rules, holdings } = $derived(boardOf(table.view.game));
  const position = $derived(table.view.game.position);
  /** The cup whose preview is wanted, until the position changes. It replaces the last move's trail. */
  let pointed: Cup | undefined = $derived.by(() => void position);
  const foreseen = $derived.by(() => {
    const lift = boardOf(table.view.game).lifts.find(({ cup }) => cup === pointed);
    const preview = table.canAct ? table.help.preview(lift?.action) : undefined;
    return lift && preview?.game === "pallanguzhi"
      ? { ...scene, trail: marksOf(lift.cup, preview.last, preview.taken) }
      : scene;
  });
  const endings = $derived(
    stepsOf(table.log.at(-1)).filter(
      (step) =>
        step.type === "round-ended" ||
        (step.type === "game-ended" && step.reason === "cannot-fill"),
    ),
  );

  function refill(): void {
    if (!frame && table.showing) noteCardSeen(table.id, table.showing);
    table.goOn();
  }

  onMount(() => {
    const { id, log, seating, view } = table;
    if (frame || view.result || seating.here.length === 0) return;
    const missed = missedCard(id, log, seating);
    if (missed !== undefined) void table.replay(missed, log.length, true);
  });
</script>

{#snippet plate(seat: Seat)}
  <Plate
    {seat}
    name={table.seating.playing(seat)}
    score={scene.stores[storeOf(seat)]}
    near={seat === near}
    lit={table.mover === seat}
    align={layout === TALL ? "center" : seat === near ? "end" : "start"}
  >
    <PresenceDot {table} {seat} />
  </Plate>
{/snippet}

{#snippet tally(shells: [number, number], unit = "unit-shells")}
  <Tally scores={scores(shells, table.seating)} unit={t(unit)} />
{/snippet}

{#snippet board()}
  <div class="setting {layout.name}" style:--ratio={layout.width / layout.height}>
    {@render plate(near === "S" ? "N" : "S")}
    <Board {scene} {layout} {near}>
      {#if frame}
        <CupNumbers {layout} {near} />
      {/if}
      <Cups {table} {layout} bind:pointed />
      <Motion scene={foreseen} {layout} {near} ms={table.playback.ms} />
    </Board>
    {@render plate(near)}
  </div>
{/snippet}

{#if frame}
  {@render frame(board)}
{:else}
  <TableLayout {table} {board} prompt={t("prompt-cup")} subtitle={subtitle(rules, scene.round)}>
    {#snippet score()}
      {#if table.view.result?.resigned}
        {@render tally(holdings, "unit-shells-held")}
      {:else}
        {@render tally(holdings)}
        <p class="soft">{endings.map((step) => explain(step, table.seating)).join(" ")}</p>
      {/if}
    {/snippet}
  </TableLayout>
{/if}

{#if table.playback.holding && scene.roundEnd}
  <Dialog title={t("round-over", { round: scene.roundEnd.round })} onclose={refill} read>
    {#snippet crest()}
      <Crest winners={[]} />
    {/snippet}
    {@render tally(scene.stores)}
    <p class="soft">{explain(scene.roundEnd, table.seating)}</p>
    <button type="button" class="button primary" data-first onclick={refill}>
      {t("refill")}
    </button>
  </Dialog>
{/if}

<style>
  .setting {
    --plate: clamp(2.1rem, 10cqh, 3.4rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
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
