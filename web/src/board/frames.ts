import type { Phrase } from "../i18n/i18n.svelte";
import type { Sound } from "./sound";

/** One moment of a move. */
export interface Frame<Scene> {
  scene: Scene;
  /** How long it lasts at normal speed. */
  ms: number;
  /** The least that hurrying a long turn may cut it to. */
  least?: number;
  /** The share of its time, at the end, in which what follows may already begin. */
  overlap?: number;
  say?: Phrase;
  sound?: Sound;
  /** How many times the sound is made, evenly through the frame. */
  beats?: number;
  /** Whether it touches someone at this device, which then vibrates. */
  felt?: boolean;
  /** Play waits here until someone goes on, whatever the speed. */
  hold?: boolean;
}

export const LONGEST_TURN_MS = 14_000;

/**
 * Each frame's duration at this pace (1 is normal, 2 takes twice as long). A turn that would run
 * too long starts at that pace and gets steadily quicker, just enough to fit.
 */
export function durations<Scene>(frames: Frame<Scene>[], pace: number): number[] {
  const hurried = (halfSpeedAfter: number): number[] => {
    let elapsed = 0;
    return frames.map(({ ms, least = 0 }) => {
      const duration = (ms * pace) / (1 + elapsed / halfSpeedAfter);
      elapsed += ms * pace;
      return Math.max(duration, least * Math.min(pace, 1));
    });
  };
  const fits = (times: number[]): boolean => times.reduce((a, b) => a + b, 0) <= LONGEST_TURN_MS;

  let times = hurried(Number.POSITIVE_INFINITY);
  for (let after = 100_000; !fits(times) && after > 1; after *= 0.85) times = hurried(after);
  return times;
}
