import { settings } from "../browser/settings.svelte";

/** Milliseconds on, off and on again. */
const PATTERNS = { turn: [18], capture: [35, 60, 35] };

export const canVibrate = (): boolean => "vibrate" in navigator;

export function vibrate(occasion: keyof typeof PATTERNS): void {
  // A browser refuses, and logs an error, until the page has been touched.
  if (settings.vibration === "on" && canVibrate() && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate(PATTERNS[occasion]);
  }
}
