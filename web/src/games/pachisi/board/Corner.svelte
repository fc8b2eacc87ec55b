<!-- A colour's place beside its arm: who plays it, its latest throws, and its reason for declining. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { LOTUS } from "../../../art/kolam";
  import Ornament from "../../../art/Ornament.svelte";
  import type { BoardController } from "../../../board/controller.svelte";
  import Portrait from "../../../board/Portrait.svelte";
  import type { Colour } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { HOME } from "../generated";
  import { boardOf } from "../words/standing";
  import { motiveWords } from "../words/words";
  import { ALONG, cornerOf, type Lie } from "./geometry";
  import Mat from "./Mat.svelte";
  import ScoreChip from "./ScoreChip.svelte";
  import { moodOf, type Scene } from "./scene";

  interface Props {
    board: BoardController<Scene>;
    colour: Colour;
    lie: Lie;
    /** This is drawn after the colour's name. */
    children: Snippet;
  }

  const MOST_CHIPS = 3;

  const { board, colour, lie, children }: Props = $props();
  const { scene, ms } = $derived(board.playback);
  const { rules } = $derived(boardOf(board.view.game));
  const corner = $derived(cornerOf(colour, lie));
  /** How far the cloth has grown, from 0 for a square one to about 1. */
  const growth = $derived((lie.depth - ALONG) / 23);
  const turn = $derived(scene.turns.find((each) => each.colour === colour));
  const falls = $derived(turn?.falls ?? []);
  const last = $derived(falls.at(-1));
  /** There is one mat, and it lies before whoever threw last. */
  const hasMat = $derived(last !== undefined && turn === scene.turns.at(-1) && !turn?.motive);
  /** The turn's throws that are not on the mat. */
  const earlier = $derived((hasMat ? falls.slice(0, -1) : falls).slice(-MOST_CHIPS));
  const owesCapture = $derived(scene.owing.includes(colour));
  const home = $derived(
    scene.pieces.filter((piece) => piece.colour === colour && piece.place === HOME).length,
  );
</script>

<div
  class={["corner", { lit: board.mover === colour, upper: corner.y < 0, left: corner.x < 0 }]}
  style:height="calc({8 * lie.depth - 16} * var(--unit))"
  style:--growth={growth}
>
  <div class="who">
    <Portrait seating={board.seating} seat={colour} mood={moodOf(scene, colour)} />
    <p>
      <span class="name">{board.seating.playing(colour)}</span>
      <span class="soft">{t(`seat-${colour}`)} {@render children()}</span>
    </p>
    {#if owesCapture}
      <svg viewBox="-22 -27 44 52" role="img" aria-label={t("yet-to-capture")}>
        <use href="#lock" />
      </svg>
    {/if}
  </div>
  <p class="unseen">{t("pieces-home", { home, pieces: rules.pieces })}</p>
  <div class={["throws", { bare: !hasMat && !turn?.motive }]} aria-hidden="true">
    <div class="earlier">
      {#each earlier as fall (fall.serial)}
        <ScoreChip {fall} />
      {/each}
    </div>
    <div class="latest">
      {#if turn?.motive}
        <p class="motive">{motiveWords(turn.motive)}</p>
      {:else if last && hasMat}
        <Mat
          fall={last}
          cowries={rules.cowries}
          tumbleMs={scene.tumbling === colour ? ms : undefined}
        />
      {:else if !last}
        <Ornament kolam={LOTUS} height="calc(150 * var(--unit))" />
      {/if}
    </div>
  </div>
</div>

<style>
  /* The padding on the inner side is the yard's place. */
  .corner {
    position: absolute;
    right: calc(6 * var(--unit));
    bottom: calc(6 * var(--unit));
    display: flex;
    flex-direction: column-reverse;
    width: calc(376 * var(--unit));
    padding: calc(90 * var(--unit)) calc(4 * var(--unit)) calc(2 * var(--unit));
    border: 2px solid transparent;
    border-radius: calc(46 * var(--unit));
    font-size: clamp(0.875rem, (31 + 7 * var(--growth)) * var(--unit), 1.25rem);
    contain: size layout;
    --mat-scale: calc(0.76 + 0.24 * min(1, 2.5 * var(--growth)));
    --portrait: calc((88 + 44 * var(--growth)) * var(--unit));
  }

  .upper {
    top: calc(6 * var(--unit));
    flex-direction: column;
    padding-block: calc(2 * var(--unit)) calc(90 * var(--unit));
  }

  .left {
    left: calc(6 * var(--unit));
  }

  .lit {
    border-color: var(--accent);
    background: var(--lit);
  }

  .who {
    display: flex;
    gap: 0.35em;
    align-items: center;
    justify-content: center;
    margin-block: calc(10 * var(--growth) * var(--unit));
  }

  .who p {
    display: grid;
    min-width: 0;
    line-height: 1.05;
  }

  /* The padding keeps tall Indic letters whole where a long name is cut. */
  .who span {
    margin-block: -0.3em;
    padding-block: 0.3em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  svg {
    flex: none;
    width: 1.1em;
    margin-left: -0.25em;
  }

  .throws {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .earlier {
    z-index: 1;
    display: grid;
    gap: 0.1em;
    align-content: center;
    font-size: max(0.875rem, 34 * var(--unit));
  }

  .bare .earlier:not(:empty) {
    flex: auto;
    grid-auto-flow: column;
    gap: 0.3em;
    justify-content: center;
  }

  .name {
    font-weight: 600;
  }

  .latest {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
  }

  .bare .earlier:not(:empty) + .latest {
    display: none;
  }

  .motive {
    margin-left: 0.25em;
    padding: 0.2em 0.3em;
    border-radius: 0.2em 0.8em 0.8em;
    background: var(--ivory);
    color: var(--lacquer);
    line-height: 1.05;
    text-align: center;
  }

  .corner:not(.upper) .motive {
    border-radius: 0.8em 0.8em 0.8em 0.2em;
  }

  /* On a board as small as this, a face is all that there is room for. */
  @container (max-height: 17.5rem) or (max-width: 17.5rem) {
    .who p {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
