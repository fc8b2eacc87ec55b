import { on } from "svelte/events";

/** Keeps the screen on while that is wanted. A component calls this as it is made. */
export function staysAwake(isWanted: () => boolean): void {
  let isHidden = $state(document.hidden);
  const isHeld = $derived(!isHidden && isWanted());
  $effect(() => on(document, "visibilitychange", () => (isHidden = document.hidden)));
  // A browser drops the lock when the page is hidden, and may refuse it, as on a low battery.
  $effect(() => {
    const lock = isHeld ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
    return () => void lock?.then((held) => held?.release());
  });
}
