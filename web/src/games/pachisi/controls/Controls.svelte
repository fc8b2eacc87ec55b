<!-- Throw, the open moves and decline, as buttons large enough for a finger. -->
<script lang="ts">
  import type { Action } from "../../../board/controller.svelte";
  import { settings } from "../../../browser/settings.svelte";
  import type { Advance } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { isTap } from "../../../ui/taps";
  import type { ControlsProps } from "../../module";
  import type { Scene } from "../board/scene";
  import { boardOf } from "../words/standing";
  import MoveFace from "./MoveFace.svelte";
  import { openMoves } from "./open-moves";

  /** A tap this soon after several moves come up cannot have been meant for one of them. */
  const UNREAD_MS = 400;

  const { board, watching, notated }: ControlsProps<Scene> = $props();
  const { open, pointed } = $derived(openMoves(board));
  const canThrow = $derived(board.canAct && board.view.game.turn?.chance === true);
  const mayDecline = $derived(boardOf(board.view.game).rules.may_decline);
  let group: HTMLElement;

  function point(action: string | undefined): void {
    board.pointed.value = action;
  }

  function act(action: Action): void {
    // The first button is always there, so the keyboard's place is never lost.
    group.querySelector("button")?.focus({ preventScroll: true });
    point(undefined);
    void board.act(action);
  }

  const isChoice = $derived(open.length > 1);
  let offeredAt = 0;
  $effect(() => {
    if (isChoice) offeredAt = performance.now();
  });

  function press(event: MouseEvent, move: Advance | undefined): void {
    // The moves take Throw's place, where a finger may still be tapping while the cowries roll.
    const unread = isChoice && isTap(event) && event.timeStamp - offeredAt < UNREAD_MS;
    if (unread && settings.speed !== "instant") return;
    if (move) act({ type: "play", action: move.action });
    else if (canThrow) act({ type: "throw" });
  }
</script>

<div
  class={[
    "controls",
    {
      crowded: open.length > 2,
      lone: open.length === 1,
      compulsory: !mayDecline,
      over: !board.mover || watching,
    },
  ]}
  bind:this={group}
>
  <div class={["main", { throwing: open.length === 0 }]}>
    {#each open.length > 0 ? open : [undefined] as move, index (index)}
      <button
        type="button"
        class={[
          "button",
          {
            move,
            throw: !move,
            primary: canThrow,
            pointed: move && move.action === pointed,
            advised: move && move.action === board.advice.value,
          },
        ]}
        style:--chalk={move?.chalk}
        aria-disabled={!move && !canThrow}
        data-taps="brisk"
        onclick={(event) => press(event, move)}
        onpointerenter={() => point(move?.action)}
        onpointerleave={() => point(undefined)}
        onfocus={() => point(move?.action)}
        onblur={() => point(undefined)}
      >
        {#if move}
          <MoveFace {board} {move} {notated} />
        {:else}
          <svg viewBox="-42 -20 84 40" aria-hidden="true">
            <use href="#cowrie-0" transform="translate(-24 3) rotate(-50)" />
            <use href="#cowrie-1" transform="translate(0 -2) rotate(80)" />
            <use href="#cowrie-0" transform="translate(25 3) rotate(40)" />
          </svg>
          {t("throw")}
        {/if}
      </button>
    {/each}
  </div>
  {#if mayDecline && open.length > 0}
    <button
      type="button"
      class={["button quiet decline", { advised: board.advice.value === "pass" }]}
      onclick={() => act({ type: "play", action: "pass" })}
    >
      {t("decline")}
    </button>
  {/if}
</div>

<style>
  /*
   * The height is fixed, so that the board stays still however many moves are open. Decline keeps a place
   * of its own, so that it never comes up under the finger that threw.
   */
  .controls {
    display: grid;
    grid-template: 100% / var(--aside) minmax(0, 1fr) var(--aside);
    gap: 0.6rem;
    max-width: 36rem;
    height: clamp(5.85rem, 12vmax, 7.5rem);
    margin: auto;
    --aside: max(3.4rem, 16%);
  }

  .over {
    visibility: hidden;
  }

  .main {
    display: grid;
    grid-area: 1 / 1 / 2 / 3;
    grid-auto-rows: minmax(0, 1fr);
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.3rem;
    container-type: inline-size;
  }

  .compulsory .main {
    grid-column: 1 / -1;
  }

  .controls .throwing {
    grid-column: 2;
    padding-block: 0.6rem;
  }

  .button {
    padding: 0;
    line-height: 1.1;
  }

  .move {
    gap: 0.6rem;
    justify-content: start;
    padding-inline: 0.8rem 0.1rem;
    border: 1px solid var(--edge);
    box-shadow: inset 0.45rem 0 var(--chalk);
  }

  .lone .move {
    justify-content: center;
    border: 2px solid var(--accent);
    background: var(--lit);
    font-size: min(1.35rem, 8cqw);
    --sketch: 3.4rem;
  }

  .crowded .move {
    gap: 0.2rem;
    padding-left: 0.45rem;
    box-shadow: inset 0.3rem 0 var(--chalk);
    font-size: clamp(0.875rem, 5cqw, 1rem);
    --sketch: clamp(1.6rem, 11cqw, 2.2rem);
    --notated-title: none;
  }

  .crowded .move:nth-child(2) {
    grid-column: 2;
  }

  .crowded .move:nth-child(3):last-child {
    grid-column: span 2;
  }

  .button.decline {
    grid-column: 3;
    align-self: end;
    padding: 0;
    color: var(--soft);
    font-size: 0.95rem;
    font-weight: 400;
    text-decoration: underline;
  }

  .throw {
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-content: center;
    font: min(1.6rem, 13cqw) var(--display);
  }

  .throw[aria-disabled="true"] {
    border-color: var(--line);
    background: none;
    color: var(--soft);
  }

  svg {
    width: min(5rem, 36cqw);
  }

  .button.advised {
    outline: 3px dashed var(--focus);
    outline-offset: -3px;
    background: var(--lit);
  }

  .pointed {
    background: var(--lit);
  }
</style>
