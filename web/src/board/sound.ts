/** Soft sounds, synthesised so that there is nothing to download. */

import { settings } from "../browser/settings.svelte";

export type Sound = "drop" | "lift" | "hop" | "throw" | "capture";

/** A struck note: when it starts and how long it rings, in seconds; its pitch; its loudness. */
type Note = [delay: number, ring: number, hertz: number, gain: number];

const NOTES: Record<Sound, Note[]> = {
  drop: [
    [0, 0.07, 520, 0.16],
    [0, 0.025, 2300, 0.05],
  ],
  lift: [0, 0.03, 0.07].map((delay, index) => [delay, 0.03, 1900 + 350 * index, 0.035]),
  hop: [[0, 0.06, 240, 0.14]],
  throw: [0.1, 0.14, 0.2, 0.23, 0.29, 0.34].map((delay, index) => [
    delay,
    0.035,
    1500 + ((index * 430) % 1100),
    0.07,
  ]),
  // A small brass bell, struck twice.
  capture: [
    [0, 0.5, 784, 0.09],
    [0, 0.25, 2117, 0.02],
    [0.1, 0.7, 1175, 0.08],
    [0.1, 0.3, 3172, 0.015],
  ],
};

/** Sounds are kept at least this far apart, since a hurried relay would otherwise buzz. */
const LEAST_GAP_SECONDS = 0.06;

let audio: AudioContext | undefined;
let lastAt = Number.NEGATIVE_INFINITY;

function strike(context: AudioContext, [delay, ring, hertz, gain]: Note, detune: number): void {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { frequency: hertz, detune });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + 0.003);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + ring);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(start + ring);
}

/** Call this during a touch or a key press: browsers let sound start at no other time. */
export function wakeSound(): void {
  if (settings.sound === "off" || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Makes a sound, or several evenly through some time. */
export function sound(name: Sound, beats = 1, ms = 0): void {
  // A sleeping context would save up its sounds, and play them all at once on waking.
  if (settings.sound === "off" || audio?.state !== "running") return;
  const isHeardAnyway = name === "capture" || name === "throw";
  if (!isHeardAnyway && audio.currentTime - lastAt < LEAST_GAP_SECONDS) return;
  lastAt = audio.currentTime;
  const gap = Math.max(LEAST_GAP_SECONDS, ms / 1000 / beats);
  for (let beat = 0; beat === 0 || (beat < beats && beat * gap < ms / 1000); beat++) {
    const detune = name === "capture" ? 0 : 300 * (Math.random() - 0.5);
    for (const [delay, ...rest] of NOTES[name])
      strike(audio, [delay + beat * gap, ...rest], detune);
  }
}
