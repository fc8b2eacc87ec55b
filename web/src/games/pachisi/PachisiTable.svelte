<script lang="ts">
  import { untrack } from "svelte";
  import Tally from "../../board/Tally.svelte";
  import { HOME } from "../../generated/pachisi";
  import { t } from "../../i18n/i18n.svelte";
  import { RETRY_MS, willPass } from "../../net/link";
  import type { Frame } from "../../screens/table/GameTable.svelte";
  import PresenceDot from "../../screens/table/people/PresenceDot.svelte";
  import TableLayout from "../../screens/table/TableLayout.svelte";
  import type { Table } from "../../screens/table/table.svelte";
  import Board from "./Board.svelte";
  import Controls from "./Controls.svelte";
  import Corner from "./Corner.svelte";
  import Fairness from "./Fairness.svelte";
  import { keepCommitment, saltFor, saltsInOrder, throwsIn } from "./fairness";
  import { armOf, isColour } from "./geometry";
  import Marks from "./Marks.svelte";
  import { boardOf, type Scene } from "./presenter";
  import Stacks from "./Stacks.svelte";
  import { prompt, scores, subtitle } from "./words";

  const { table, frame }: { table: Table<Scene>; frame?: Frame } = $props();
  const { scene, ms } = $derived(table.playback);
  const latest = $derived(boardOf(table.view.game));
  const near = $derived(isColour(table.view.near) ? table.view.near : "Y");
  const open = $derived.by(() => {
    const colour = table.mover;
    return table.canAct && colour && isColour(colour)
      ? latest.advances.map((move) => ({ ...move, colour }))
      : [];
  });
  let wanted: string | undefined = $state();
  const pointed = $derived(
    open.find(({ action }) => action === (wanted ?? table.help.advice))?.action,
  );
  const point = (action: string | undefined): void => {
    wanted = action;
  };

  const { proof, game } = $derived(table.view);
  const commitment = untrack(() => (proof ? keepCommitment(table.id, proof.commitment) : ""));
  /** As text, so that it changes only when the seats do. */
  const unsalted = $derived(proof?.awaited.filter((seat) => table.seating.isHere(seat)).join());

  async function giveSalt(): Promise<void> {
    const refusal = unsalted && (await table.ask({ type: "salt", salt: saltFor(commitment) }));
    if (refusal && willPass(refusal)) setTimeout(giveSalt, RETRY_MS);
  }

  $effect(() => {
    if (unsalted) void untrack(giveSalt);
  });
</script>

{#snippet board()}
  <div class="setting">
    <Board pieces={scene.pieces} {near} hopping={scene.hopping} {ms}>
      {#snippet under()}
        {#each latest.colours as { colour } (colour)}
          <Corner
            {colour}
            arm={armOf(colour, near)}
            player={table.seating.playing(colour)}
            home={scene.pieces.filter((piece) => piece.colour === colour && piece.place === HOME)
              .length}
            pieces={latest.rules.pieces}
            cowries={latest.rules.cowries}
            cast={scene.casts[colour]}
            tumbling={scene.tumbling === colour}
            lit={table.mover === colour}
            {ms}
          >
            <PresenceDot {table} seat={colour} />
          </Corner>
        {/each}
        <Marks {scene} {near} {open} {pointed} />
      {/snippet}
      <Stacks {table} {near} {open} {pointed} {point} />
    </Board>
  </div>
{/snippet}

{#snippet controls()}
  <Controls {table} {open} {pointed} {point} />
{/snippet}

{#if frame}
  {@render frame(board, controls)}
{:else}
  <TableLayout {table} {board} {controls} prompt={prompt(latest)} subtitle={subtitle(latest.rules)}>
    {#snippet score()}
      <Tally
        scores={scores(latest, table.view.game.sides, table.seating)}
        unit={t("unit-pieces-home")}
      />
      {#if proof?.seed && throwsIn(table.log).length > 0}
        <Fairness
          proof={{ commitment, seed: proof.seed, salts: saltsInOrder(proof, game.seats) }}
          cowries={latest.rules.cowries}
          seats={game.seats}
          log={table.log}
        />
      {/if}
    {/snippet}
  </TableLayout>
{/if}

<style>
  .setting {
    width: calc(100cqmin - 4px);
  }
</style>
