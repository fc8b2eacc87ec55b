<!-- What a move shows over the board: the handful, shells in flight, each capture's call, the trail. -->
<script lang="ts">
  import { fade } from "svelte/transition";
  import { offset } from "../../../art/scatter";
  import type { Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import Handful from "./Handful.svelte";
  import { cupCentre, type Layout, storeCentre } from "./layout";
  import type { Scene } from "./presenter";

  interface Props {
    scene: Scene;
    layout: Layout;
    near: Seat;
    ms: number;
  }

  /** A ring that would be gone sooner than this is only flicker. */
  const NOTICEABLE_MS = 60;

  const { scene, layout, near, ms }: Props = $props();
  const { hand, event, capture, flights } = $derived(scene);

  const at = (cup: number): string => offset(cupCentre(layout, cup, near));

  function callOf(step: NonNullable<Scene["capture"]>): string {
    if (step.type === "claimed") return t("kasi");
    return step.reason === "four" ? t("pasu") : `+${step.shells}`;
  }

  /** The hand keeps to the lane between the rows, where it hides neither. */
  const beside = (cup: number): string =>
    offset(cupCentre(layout, cup, near, { x: 0, y: -0.86 * layout.rowOffset }));
</script>

<div class="layer" aria-hidden="true">
  {#each scene.trail as mark (mark)}
    <div class="spot mark {mark.kind}" style:translate={at(mark.cup)}>
      {#if mark.kind === "won"}
        <span>+{mark.shells}</span>
      {/if}
    </div>
  {/each}

  {#if event && ms >= NOTICEABLE_MS}
    {#key event}
      <div
        class="spot ring {event.kind}"
        style:translate={at(event.cup)}
        style:animation-duration="{ms}ms"
      ></div>
    {/key}
  {/if}

  {#if hand}
    <div
      class={["spot", "hand", { idle: hand.shells === 0 && event?.kind !== "drop" }]}
      style:translate={beside(hand.over)}
      style:transition-duration="{ms < NOTICEABLE_MS ? 0 : 0.6 * ms}ms"
    >
      <div class="palm" style:scale={0.62 + 0.045 * Math.min(hand.shells, 8)}>
        <Handful shells={hand.shells} small={scene.small} />
      </div>
      <span class={["count", { inward: cupCentre(layout, hand.over, near).x > 2 * layout.pitch }]}
        >{hand.shells}</span
      >
    </div>
  {/if}

  {#each flights ?? [] as flight (flight)}
    {const store = $derived(offset(storeCentre(layout, flight.store, near)))}
    <div
      class="spot flight"
      style:animation-duration="{ms}ms"
      style:--from={flight.toStore ? at(flight.cup) : store}
      style:--to={flight.toStore ? store : at(flight.cup)}
    >
      <Handful shells={flight.shells} small={scene.small} />
    </div>
  {/each}

  <!-- A call lingers, so that each is seen even in a hurried relay. -->
  {#each capture ? [capture] : [] as taken (taken)}
    {const { x } = $derived(cupCentre(layout, taken.cup, near))}
    <div class="spot ring taken" style:translate={at(taken.cup)} out:fade={{ duration: 350 }}>
      <span class={["call", { leftmost: x < -2 * layout.pitch, rightmost: x > 2 * layout.pitch }]}>
        {callOf(taken)}
      </span>
    </div>
  {/each}
</div>

<style>
  .mark {
    display: grid;
    place-items: center;
    scale: 0.92;
  }

  .first {
    border: calc(4 * var(--unit)) dotted #fff3d9cc;
  }

  .last {
    border: calc(5 * var(--unit)) dashed var(--ivory);
  }

  /* These lie outside a lit cup's gold ring, in a colour that nothing else on the board has. */
  .foreseen,
  .recalled {
    border: calc(9 * var(--unit)) solid #7fdcff;
    box-shadow:
      0 0 0 calc(3 * var(--unit)) var(--lacquer),
      inset 0 0 0 calc(3 * var(--unit)) var(--lacquer),
      0 0 calc(26 * var(--unit)) #7fdcff;
    scale: 1.18;
  }

  .claimed {
    border: calc(7 * var(--unit)) double var(--gold);
  }

  .mark span {
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--lacquer);
    color: var(--gold);
    font: 600 calc(34 * var(--unit)) / 1.2 var(--text);
  }

  .hand {
    transition: translate ease-out;
    will-change: translate;
  }

  .idle {
    opacity: 0;
  }

  .palm {
    position: absolute;
    inset: 0;
    border: calc(4 * var(--unit)) solid var(--gold);
    border-radius: 50%;
    background: #2a1004e6;
    box-shadow: 0 calc(7 * var(--unit)) 0 #0006;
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
    left: 88%;
    min-width: 1.3em;
    padding: 0 0.2em;
    font-size: calc(38 * var(--unit));
    translate: 0 -50%;
  }

  .inward {
    left: 12%;
    translate: -100% -50%;
  }

  .ring {
    border: calc(5 * var(--unit)) solid var(--ivory);
  }

  .drop {
    border-width: calc(3 * var(--unit));
    animation: fade both;
  }

  /* The ring shrinks as a cup is lifted, and is doubled for a relay. */
  .lift,
  .relay {
    animation: gather both;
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
    translate: var(--to);
    animation: fly ease-in-out;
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
  }
</style>
