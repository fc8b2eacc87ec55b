import { createSubscriber } from "svelte/reactivity";

const TICK_MS = 250;

const tick = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** How far the server's clock is ahead of this device's, which may be wrong. */
let ahead = 0;

export function noteServerTime(now: number): void {
  ahead = now - Date.now();
}

/** The server's time. Whatever reads it is worked out again as it passes. */
export function serverTime(): number {
  tick();
  return Date.now() + ahead;
}

/** A length of time as minutes and seconds, rounded up. */
export function onTheClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
