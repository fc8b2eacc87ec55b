<!-- Throw, the open moves and decline, as buttons large enough for a finger. -->
<script lang="ts">
  import type { Action, BoardController } from "../../board/controller.svelte";
  import { settings } from "../../browser/settings.svelte";
  import type { Advance } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { isTap } from "../../ui/taps";
  import { openMoves } from "./open-moves";
  import type { Scene } from "./presenter";
  import { boardOf } from "./standing";
  import { riskOf, riskPercent } from "./values";
  import { effectOf } from "./words";

  /** A tap this soon after several moves come up cannot have been meant for one of them. */
  const UNREAD_MS = 400;

  const { board, watching }: { board: BoardController<Scene>; watching?: boolean } = $props();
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
    { crowded: open.length > 2, compulsory: !mayDecline, over: !board.mover || watching },
  ]}
  bind:this={group}
>
  <div class="main">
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
        aria-disabled={!move && !canThrow}
        data-taps="brisk"
        onclick={(event) => press(event, move)}
        onpointerenter={() => point(move?.action)}
        onpointerleave={() => point(undefined)}
        onfocus={() => point(move?.action)}
        onblur={() => point(undefined)}
      >
        {#if move}
          {const preview = $derived(board.preview(move.action))}
          <span class="line">
            {#if open.length > 1}
              <span class="number" aria-hidden="true">{index + 1}</span>
            {/if}
            {effectOf(move)}
          </span>
          <span class="line">
            <span class="steps">{t("move-steps", { from: move.from, to: move.to })}</span>
            {#if preview?.game === "pachisi"}
              <span
                class={["risk", { safe: preview.risk === 0 }]}
                role="img"
                aria-label={riskOf(preview)}
                title={riskOf(preview)}
              >
                {riskPercent(preview)}%
              </span>
            {/if}
          </span>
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
      class={["button decline", { advised: board.advice.value === "pass" }]}
      onclick={() => act({ type: "play", action: "pass" })}
    >
      {t("decline")}
    </button>
  {:else if mayDecline}
    <span class="button decline idle" aria-hidden="true">{t("decline")}</span>
  {/if}
</div>

<style>
  /*
   * The height is fixed, so that the board stays still however many moves are open. Decline keeps a place
   * of its own, so that it never comes up under the finger that threw.
   */
  .controls {
    display: grid;
    grid-template: 100% / minmax(0, 1fr) max(3.5rem, 18%);
    gap: 0.6rem;
    max-width: 36rem;
    height: clamp(5.85rem, 16vmax - 0.5rem, 7.5rem);
    margin: auto;
  }

  .compulsory {
    grid-template-columns: minmax(0, 1fr);
  }

  .over {
    visibility: hidden;
  }

  .main {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.3rem;
    container-type: inline-size;
  }

  .button {
    padding: 0;
    line-height: 1.1;
  }

  .move {
    gap: 0.5rem;
    border: 2px solid var(--accent);
  }

  .line {
    display: flex;
    gap: 0.2em;
    align-items: center;
    white-space: nowrap;
  }

  .crowded .move {
    flex-direction: column;
    gap: 0;
    font-size: clamp(0.85rem, 6.4cqw, 1rem);
  }

  .crowded .move:nth-child(2) {
    grid-column: 2;
  }

  .crowded .move:nth-child(3):last-child {
    grid-column: span 2;
  }

  .decline {
    font-size: 0.95rem;
  }

  .throw {
    gap: 0.8rem;
    font: 1.6rem var(--display);
  }

  .idle,
  .throw[aria-disabled="true"] {
    border-color: var(--line);
    background: none;
    color: var(--soft);
  }

  .idle {
    font-weight: 400;
    pointer-events: none;
  }

  svg {
    width: 5rem;
  }

  .advised {
    outline: 3px dashed var(--focus);
    outline-offset: -3px;
    background: var(--lit);
  }

  .risk {
    padding: 0.05rem 0.25rem;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
  }

  .safe {
    background: var(--leaf);
  }

  .pointed {
    background: var(--lit);
  }

  .steps {
    font-weight: 400;
  }

  .number {
    width: 1.3em;
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: var(--lacquer);
    color: var(--ivory);
    line-height: calc(1.3em - 4px);
  }
</style>
