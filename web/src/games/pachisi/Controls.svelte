<!-- Throw, the open moves and decline, as buttons large enough for a finger. -->
<script lang="ts">
  import { settings } from "../../browser/settings.svelte";
  import type { Advance, Command } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { percent, riskOf } from "../../screens/learn/hints";
  import type { Table } from "../../screens/table/table.svelte";
  import { isTap } from "../../ui/taps";
  import type { Scene } from "./presenter";
  import { effectOf } from "./words";

  interface Props {
    table: Table<Scene>;
    open: Advance[];
    pointed: string | undefined;
    point: (action: string | undefined) => void;
  }

  /** The pause before an automatic throw. */
  const BREATH_MS = 300;
  /** The pause when the throw would make a person's move final. */
  const TIME_TO_UNDO_MS = 3000;
  /** Too soon after several moves come up for one of them to have been chosen. */
  const UNREAD_MS = 400;

  const { table, open, pointed, point }: Props = $props();
  const canThrow = $derived(table.canAct && table.view.game.turn?.chance === true);
  // On a stage, such as a record's review, anyone may move.
  const isWatching = $derived(table.id !== "" && table.seating.here.length === 0);
  let group: HTMLElement;

  function pause(): number {
    const { view, seating, log } = table;
    const last = log.at(-1);
    const throwsAreFinal = view.shared || !seating.ownSide;
    const chosen = last?.steps.some(({ type }) => type === "advanced" || type === "declined");
    const byAPerson = last && !seating.isComputer(last.seat) && !seating.isStoodInFor(last.seat);
    if (throwsAreFinal && chosen && byAPerson) return TIME_TO_UNDO_MS;
    return settings.speed === "instant" ? 0 : BREATH_MS;
  }

  // It waits for a tap on a stage, and after a refusal, rather than asking again and again.
  $effect(() => {
    if (!canThrow || settings.throwing === "tap" || !table.id || table.refused) return;
    // A throw would end the takeback before it was answered.
    if (table.view.takeback?.declined === false) return;
    const timer = setTimeout(() => table.send({ type: "throw" }), pause());
    return () => clearTimeout(timer);
  });

  function send(command: Command): void {
    // The first button is always there, so the keyboard's place is never lost.
    group.querySelector("button")?.focus({ preventScroll: true });
    point(undefined);
    void table.send(command);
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
    if (move) send({ type: "play", action: move.action });
    else if (canThrow) send({ type: "throw" });
  }
</script>

<div
  class={["controls", { crowded: open.length > 2, over: !table.mover || isWatching }]}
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
            advised: move && move.action === table.help.advice,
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
          {const preview = $derived(table.help.preview(move.action))}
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
                {preview.risk === 0 ? 0 : Math.max(1, percent(preview.risk))}%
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
  {#if open.length > 0}
    <button
      type="button"
      class={["button decline", { advised: table.help.advice === "pass" }]}
      onclick={() => send({ type: "play", action: "pass" })}
    >
      {t("decline")}
    </button>
  {:else}
    <span class="button decline idle" aria-hidden="true">{t("decline")}</span>
  {/if}
</div>

<style>
  /*
   * A fixed height, so that the board stays still however many moves are open. Decline keeps a place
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
