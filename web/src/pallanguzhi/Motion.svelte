<!-- What moves over the board: the handful, shells in flight, and each capture's call. -->
<script lang="ts">
  import type { Point } from "../art/scatter";
  import type { Seat } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import Handful from "./Handful.svelte";
  import { cupCentre, type Layout, storeCentre } from "./layout";
  import type { Scene } from "./presenter";

  interface Props {
    scene: Scene;
    layout: Layout;
    near: Seat;
    ms: number;
  }

  const { scene, layout, near, ms }: Props = $props();
  const { hand, event, capture, flights } = $derived(scene);

  const offset = ({ x, y }: Point): string => `calc(${x} * var(--unit)) calc(${y} * var(--unit))`;
  const at = (cup: number): string => offset(cupCentre(layout, cup, near));

  /** The hand keeps to the lane between the rows, where it hides neither. */
  function beside(cup: number): string {
    const { x, y } = cupCentre(layout, cup, near);
    return offset({ x, y: y * 0.14 });
  }
</script>

<div class="layer" style:--ms="{ms}ms" aria-hidden="true">
  {#if event}
    {#key event}
      <div class="spot ring {event.kind}" style:translate={at(event.cup)}></div>
    {/key}
  {/if}

  {#if hand && (hand.shells > 0 || event?.kind === "drop")}
    <div class="spot hand" style:translate={beside(hand.over)}>
      <div class="palm" style:scale={0.52 + 0.035 * Math.min(hand.shells, 8)}>
        <Handful shells={hand.shells} />
      </div>
      <span class="count">{hand.shells}</span>
    </div>
  {/if}

  {#each flights ?? [] as flight (flight)}
    {const store = $derived(offset(storeCentre(layout, flight.store, near)))}
    <div
      class="spot flight"
      style:--from={flight.toStore ? at(flight.cup) : store}
      style:--to={flight.toStore ? store : at(flight.cup)}
    >
      <Handful shells={flight.shells} />
    </div>
  {/each}

  {#if capture}
    <div class="spot ring taken" style:translate={at(capture.cup)}>
      <span
        class={[
          "call",
          {
            leftmost: cupCentre(layout, capture.cup, near).x < -2 * layout.pitch,
            rightmost: cupCentre(layout, capture.cup, near).x > 2 * layout.pitch,
          },
        ]}
      >
        {capture.reason === "four" ? t("pasu") : `+${capture.shells}`}
      </span>
    </div>
  {/if}
</div>

<style>
  .spot {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(94 * var(--unit));
    height: calc(94 * var(--unit));
    margin: calc(-47 * var(--unit));
    border-radius: 50%;
  }

  .hand {
    transition: translate calc(var(--ms) * 0.6) ease-out;
    will-change: translate;
  }

  .palm {
    position: absolute;
    inset: 0;
    border: calc(4 * var(--unit)) solid var(--gold);
    border-radius: 50%;
    background: #2a1004e6;
    box-shadow: 0 calc(10 * var(--unit)) calc(16 * var(--unit)) #0009;
    transition: scale var(--ms);
  }

  .count,
  .call {
    position: absolute;
    border-radius: 1em;
    background: var(--gold);
    color: var(--lacquer);
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
  }

  .count {
    top: 50%;
    left: 82%;
    min-width: 1.3em;
    padding: 0 0.2em;
    font-size: calc(30 * var(--unit));
    translate: 0 -50%;
  }

  .ring {
    border: calc(5 * var(--unit)) solid var(--ivory);
  }

  .drop {
    border-width: calc(3 * var(--unit));
    animation: fade var(--ms) both;
  }

  /* Lifting draws in, as the hand closes; a relay does it doubly. */
  .lift,
  .relay {
    animation: gather var(--ms) both;
  }

  .relay {
    border: calc(12 * var(--unit)) double var(--gold);
  }

  .stop,
  .close {
    border-style: dashed;
  }

  .taken {
    border-color: var(--gold);
    box-shadow: 0 0 calc(30 * var(--unit)) calc(8 * var(--unit)) #ffb13dcc;
  }

  .call {
    bottom: 92%;
    left: 50%;
    padding: 0.05em 0.5em;
    box-shadow: 0 0.1em 0.4em #000a;
    font-size: calc(42 * var(--unit));
    translate: -50%;
    animation: pop 220ms ease-out;
  }

  .leftmost {
    left: 0;
    translate: 0;
  }

  .rightmost {
    left: 100%;
    translate: -100%;
  }

  .flight {
    animation: fly var(--ms) ease-in-out both;
  }

  @keyframes fade {
    to {
      opacity: 0;
    }
  }

  @keyframes gather {
    to {
      opacity: 0.2;
      scale: 0.55;
    }
  }

  @keyframes pop {
    from {
      scale: 0.4;
    }

    70% {
      scale: 1.15;
    }
  }

  @keyframes fly {
    from {
      translate: var(--from);
    }

    50% {
      scale: 1.25;
    }

    to {
      translate: var(--to);
    }
  }
</style>
