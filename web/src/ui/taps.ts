/**
 * Telling a tap that was meant from one that slipped: the second half of a double tap, or one aimed
 * at whatever a dialog has just covered. It goes by time and place, since iOS counts no clicks.
 *
 * A control may say how it is used with `data-taps`. Those that play the game are `brisk`, for a
 * practised player runs through them. One that says `each` counts every tap while it stays the same.
 */

/** How far apart the two halves of a double tap may land, in CSS pixels. */
const FINGER = 32;
const DOUBLE_TAP_MS = 450;
/** Nobody can see what a tap did and choose to tap again within this time. */
const BOUNCE_MS = 170;

interface Tap {
  at: number;
  x: number;
  y: number;
  control: Element;
  label: string | null;
  use: string | null;
}

/** The last tap that counted. */
let last: Tap | undefined;
let dialogShownAt = Number.NEGATIVE_INFINITY;

/** A click that a keyboard or a screen reader makes has no place on the screen. */
export const isTap = (event: MouseEvent): boolean => event.detail > 0;

/** Call this when a dialog opens. */
export function noteAppearance(): void {
  dialogShownAt = performance.now();
}

function tapOf(event: MouseEvent, target: Element): Tap {
  const control = target.closest("[data-taps], a, button, label") ?? target;
  return {
    at: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    control,
    label: control.getAttribute("aria-label") ?? control.textContent,
    // A label passes its click on to its field, and choosing a value twice does no harm.
    use: control.matches("label") ? "each" : control.getAttribute("data-taps"),
  };
}

function follows(earlier: Tap, tap: Tap): boolean {
  if (Math.hypot(tap.x - earlier.x, tap.y - earlier.y) > FINGER) return false;
  const unchanged = tap.control === earlier.control && tap.label === earlier.label;
  if (unchanged && tap.use === "each") return false;
  return tap.at - earlier.at < (earlier.use && tap.use === "brisk" ? BOUNCE_MS : DOUBLE_TAP_MS);
}

/** Listens for every click before any control does. */
export function ignoreSlips(event: MouseEvent): void {
  if (!isTap(event) || !(event.target instanceof Element)) return;
  const tap = tapOf(event, event.target);
  const unseen = tap.control.closest("dialog") && tap.at - dialogShownAt < DOUBLE_TAP_MS;
  if (unseen || (last && follows(last, tap))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = tap;
  }
}
