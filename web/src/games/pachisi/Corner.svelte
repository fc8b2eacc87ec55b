<!-- A colour's place beside its arm: who plays it, its pieces home, and its latest throw. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { LOTUS } from "../../art/kolam";
  import Ornament from "../../art/Ornament.svelte";
  import { offset, scatter, upTo } from "../../art/scatter";
  import type { Colour } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";
  import { turn } from "./geometry";
  import type { LastThrow } from "./presenter";

  interface Props {
    colour: Colour;
    arm: number;
    player: string;
    home: number;
    pieces: number;
    owesCapture: boolean;
    cowries: number;
    lastThrow: LastThrow | undefined;
    tumbling: boolean;
    lit: boolean;
    ms: number;
    /** This is drawn after the colour's name. */
    children: Snippet;
  }

  const {
    colour,
    arm,
    player,
    home,
    pieces,
    owesCapture,
    cowries,
    lastThrow,
    tumbling,
    lit,
    ms,
    children,
  }: Props = $props();
  const corner = $derived(turn({ x: 1, y: 1 }, arm));
  const progress = $derived(owesCapture ? t("yet-to-capture") : t("pieces-home", { home, pieces }));
  const serial = $derived(lastThrow?.serial ?? -2);
  /** The throw says only how many cowries lie mouth up, so which ones is picked here. */
  const mouthsUp = $derived(
    upTo(cowries)
      .sort((a, b) => scatter(serial, a) - scatter(serial, b))
      .slice(0, lastThrow?.mouths_up ?? 0),
  );

  /** The cowries lie in a ring round the score, each a little out of line. */
  function resting(index: number): string {
    const bearing = (2 * Math.PI * (index + 0.2 * scatter(serial, index, 1))) / cowries;
    return offset({ x: 118 * Math.cos(bearing), y: 73 * Math.sin(bearing) });
  }
</script>

<div class={["corner", { lit, upper: corner.y < 0, left: corner.x < 0 }]}>
  <div class="who">
    <SeatMark seat={colour} />
    <p>
      <strong>{t(`seat-${colour}`)} {@render children()}</strong>
      <span class="soft">{player}</span>
    </p>
  </div>
  <div class="home" role="img" aria-label={progress} title={progress}>
    {#if owesCapture}
      <svg viewBox="-22 -27 44 52" aria-hidden="true"><use href="#lock" /></svg>
    {/if}
    {#each upTo(pieces) as index (index)}
      <span class={{ filled: index < home }}></span>
    {/each}
  </div>
  <div class={["mat", { tumbling, bare: !lastThrow }]} aria-hidden="true">
    {#if lastThrow}
      {#each upTo(cowries) as index (index)}
        <div
          class="cowrie"
          style:translate={resting(index)}
          style:animation-duration={tumbling ? `${ms}ms` : undefined}
          style:rotate="{360 * scatter(serial, index, 2)}deg"
        >
          <svg class="layer" viewBox="-19 -19 38 38" aria-hidden="true">
            <use href="#cowrie-{mouthsUp.includes(index) ? 1 : 0}" />
          </svg>
        </div>
      {/each}
      <span class={["score", { grace: lastThrow.grace }]}>{lastThrow.score}</span>
    {:else}
      <Ornament kolam={LOTUS} height="calc(200 * var(--unit))" />
    {/if}
  </div>
</div>

<style>
  .corner {
    position: absolute;
    right: calc(6 * var(--unit));
    bottom: calc(6 * var(--unit));
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    width: calc(376 * var(--unit));
    height: calc(376 * var(--unit));
    padding: calc(4 * var(--unit));
    border: 2px solid transparent;
    border-radius: calc(44 * var(--unit));
    font-size: clamp(0.72rem, 31 * var(--unit), 1.25rem);
    contain: size layout;
  }

  .upper {
    top: calc(6 * var(--unit));
    flex-direction: column;
  }

  .left {
    left: calc(6 * var(--unit));
  }

  .lit {
    border-color: var(--accent);
    background: var(--lit);
    box-shadow: 0 0 calc(50 * var(--unit)) #ffb13d59;
  }

  .who {
    display: flex;
    gap: 0.25em;
    align-items: center;
    max-width: 100%;
  }

  p {
    display: grid;
    min-width: 0;
    line-height: 1.05;
  }

  /* The padding keeps tall Indic letters whole where a long name is cut. */
  p span {
    margin-block: -0.3em;
    padding-block: 0.3em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .home {
    display: flex;
    gap: 0.3em;
    margin: 0.1em;
  }

  .home svg {
    width: 1.1em;
    margin-block: -0.4em;
  }

  .home span {
    width: 0.6em;
    height: 0.6em;
    border: 1px solid var(--soft);
    border-radius: 50%;
  }

  .home .filled {
    border-color: var(--accent);
    background: var(--accent);
  }

  .mat {
    position: relative;
    display: grid;
    place-items: center;
    width: calc(340 * var(--unit));
    height: calc(236 * var(--unit));
    margin: auto;
    border-radius: 46% / 50%;
    outline: 1px dashed #f0c35c99;
    outline-offset: calc(-10 * var(--unit));
    background: radial-gradient(#2f4a7c, #1b2d52);
    box-shadow: 0 calc(4 * var(--unit)) calc(10 * var(--unit)) var(--shadow);
    color: var(--ivory);
    scale: 0.82;
    transition: scale 150ms;
    will-change: scale;
  }

  .lit .mat {
    scale: 1;
  }

  .bare {
    outline: none;
    background: none;
    box-shadow: none;
  }

  .cowrie {
    position: absolute;
    width: calc(74 * var(--unit));
    height: calc(74 * var(--unit));
  }

  .score {
    min-width: 1.35em;
    border-radius: 1em;
    font: 600 calc(72 * var(--unit)) / 1.05 var(--text);
    text-align: center;
  }

  .grace {
    padding: 0 0.18em;
    background: var(--gold);
    color: var(--lacquer);
  }

  .tumbling .cowrie {
    animation: tumble cubic-bezier(0.2, 0.6, 0.4, 1);
  }

  .tumbling .score {
    visibility: hidden;
  }

  @keyframes tumble {
    from {
      transform: rotate(-420deg) rotateX(720deg) scale(1.7);
      translate: 0 0;
    }

    to {
      transform: rotate(0) rotateX(0) scale(1);
    }
  }
</style>
