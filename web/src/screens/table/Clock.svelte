<!-- The time that is left for this move. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClockView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { onTheClock, serverTime } from "../../net/server-time.svelte";
  import type { Table } from "./table.svelte";

  const HURRY_MS = 10_000;

  const { table, clock }: { table: Table; clock: ClockView } = $props();
  const left = $derived(
    clock.deadline === null ? clock.seconds * 1000 : clock.deadline - serverTime(),
  );
  const isLow = $derived(table.view.can_act && left <= Math.min(HURRY_MS, clock.seconds * 500));
  const isWatchingOwnTime = $derived(table.view.can_act && table.showing !== undefined);
  const seconds = $derived(clock.seconds);

  // Watching the other side's move must not use up one's own time.
  $effect(() => {
    if (!isWatchingOwnTime) return;
    const timer = setTimeout(() => table.catchUp(), (seconds * 1000) / 3);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (isLow) untrack(() => table.announcer.say([t("clock-low")]));
  });
</script>

<p role="timer" aria-label={t("clock")} class={{ low: isLow, own: table.view.can_act }}>
  {onTheClock(left)}
  <span style:scale="{Math.min(1, Math.max(0, left / seconds / 1000))} 1"></span>
</p>

<style>
  p {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 4rem;
    min-height: 2.2rem;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 0.8rem;
    background: var(--panel);
    font-size: 1.35rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .own {
    background: var(--lit);
  }

  .low {
    background: var(--accent);
    color: var(--on-accent);
  }

  span {
    position: absolute;
    inset: auto 0 0;
    height: 4px;
    transform-origin: left;
    background: currentcolor;
  }
</style>
