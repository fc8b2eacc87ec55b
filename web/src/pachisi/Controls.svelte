<!-- Throw, the open moves and decline, as buttons large enough for a finger. -->
<script lang="ts">
  import type { Advance, Command } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { percent, riskOf } from "../learn/hints";
  import { settings } from "../settings.svelte";
  import type { Table } from "../table/table.svelte";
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

  const { table, open, pointed, point }: Props = $props();
  const canThrow = $derived(table.canAct && table.view.game.turn?.chance === true);
  let group: HTMLElement;

  // It waits for a tap on a stage, and after a refusal, rather than asking again and again.
  $effect(() => {
    if (!canThrow || settings.throwing === "tap" || !table.id || table.refused) return;
    // A throw would end the takeback before it was answered.
    if (table.view.takeback?.declined === false) return;
    const timer = setTimeout(
      () => table.send({ type: "throw" }),
      settings.speed === "instant" ? 0 : BREATH_MS,
    );
    return () => clearTimeout(timer);
  });

  function send(command: Command): void {
    // The first button is always there, so the keyboard's place is never lost.
    group.querySelector("button")?.focus({ preventScroll: true });
    point(undefined);
    void table.send(command);
  }

  function press(move: Advance | undefined): void {
    if (move) send({ type: "play", action: move.action });
    else if (canThrow) send({ type: "throw" });
  }
</script>

<div class={["controls", { crowded: open.length > 2, over: !table.mover }]} bind:this={group}>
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
      onclick={() => press(move)}
      onpointerenter={() => point(move?.action)}
      onpointerleave={() => point(undefined)}
      onfocus={() => point(move?.action)}
      onblur={() => point(undefined)}
    >
      {#if move}
        {#if open.length > 1}
          <span class="number" aria-hidden="true">{index + 1}</span>
        {/if}
        <span class="what">
          {effectOf(move)}
          <span class="steps">{t("move-steps", { from: move.from, to: move.to })}</span>
        </span>
        {const preview = $derived(table.help.preview(move.action))}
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
  {#if open.length > 0}
    <button
      type="button"
      class={["button decline", { advised: table.help.advice === "pass" }]}
      onclick={() => send({ type: "play", action: "pass" })}
    >
      {t("decline")}
    </button>
  {/if}
</div>

<style>
  /* A fixed height, so that the board stays still however many moves are open. */
  .controls {
    display: grid;
    grid-template-rows: 1fr 1fr;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.3rem;
    max-width: 36rem;
    height: clamp(5.85rem, 16vmax - 0.5rem, 7.5rem);
    margin: auto;
  }

  .over {
    visibility: hidden;
  }

  .button {
    grid-row: span 2;
    gap: 0.3rem;
    padding: 0 0.3rem;
    line-height: 1.1;
  }

  .move {
    position: relative;
    border: 2px solid var(--accent);
  }

  .crowded .move {
    grid-row: auto;
    gap: 0.2rem;
    padding: 0 0.15rem;
    font-size: 0.95rem;
  }

  .crowded {
    grid-template-columns: 1.8fr 1.8fr 1fr;
    grid-auto-flow: row;
  }

  .crowded .decline {
    grid-area: 1 / 3 / span 2;
    padding: 0;
    font-size: 0.95rem;
  }

  .throw {
    gap: 0.8rem;
    font: 1.6rem var(--display);
  }

  .throw[aria-disabled="true"] {
    border-color: var(--line);
    background: none;
  }

  svg {
    width: 5rem;
  }

  .advised {
    outline: 3px dashed var(--focus);
    outline-offset: -6px;
    background: var(--lit);
  }

  .risk {
    position: absolute;
    top: -0.4rem;
    right: -0.15rem;
    padding: 0.05rem 0.3rem;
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

  .what {
    min-width: 0;
  }

  .steps {
    display: block;
    font-weight: 400;
    white-space: nowrap;
  }

  .number {
    flex: none;
    width: 1.5em;
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: var(--lacquer);
    color: var(--ivory);
    font: 600 1rem / 1.25 var(--text);
  }
</style>
