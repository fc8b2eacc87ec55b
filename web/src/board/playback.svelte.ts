import { type Settings, settings } from "../browser/settings.svelte";
import type { Phrase } from "../i18n/i18n.svelte";
import { durations, type Frame } from "./frames";
import { sound } from "./sound";
import { vibrate } from "./vibration";

const PACES: Record<Settings["speed"], number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

const REFRESH_MS = 16;
/** Frames shorter than a screen refresh are a blur, so only one is drawn this often. */
const BLUR_MS = 70;

/** Shows frames in their time. */
export class Playback<Scene> {
  scene: Scene;
  /** How long the scene will be shown, which is how long things have to move into it. */
  ms: number = $state(0);
  say: Phrase | undefined = $state.raw();
  holding: boolean = $state(false);
  /** While set, frames take no time. */
  hurrying = false;
  /** Whether its moves are examples, which are there to be seen even at instant speed. */
  showsExamples = false;

  #wake: (() => void) | undefined;
  #run = 0;

  constructor(scene: Scene) {
    this.scene = $state.raw(scene);
  }

  /** Abandons whatever is playing. */
  show(scene: Scene): void {
    this.#run++;
    this.goOn();
    this.scene = scene;
    this.ms = 0;
    this.say = undefined;
  }

  /**
   * Resolves to false if the frames were abandoned. A move asked for `again` is meant to be seen,
   * so it takes time even at instant speed.
   */
  async play(
    frames: Frame<Scene>[],
    { again, holds }: { again: boolean; holds: boolean },
  ): Promise<boolean> {
    const run = this.#run;
    const pace = (): number => PACES[settings.speed] || Number(again || this.showsExamples);
    const times = durations(frames, pace());
    const overlaps = settings.speed !== "slow" && !again && !this.showsExamples;
    let due = performance.now();
    for (const [index, frame] of frames.entries()) {
      const instant = this.hurrying || document.hidden || pace() === 0;
      const ms = instant ? 0 : (times[index] ?? 0);
      this.scene = frame.scene;
      this.say = frame.say ?? this.say;
      this.ms = ms;
      due += overlaps ? ms * (1 - (frame.overlap ?? 0)) : ms;
      if (frame.sound && !instant) sound(frame.sound, frame.beats, ms);
      if (frame.felt && !instant && !again) vibrate("capture");
      if (frame.hold && holds) {
        this.holding = true;
        await this.#sleep();
        this.hurrying = false;
        due = performance.now();
      } else if (!instant && (ms >= REFRESH_MS || due - performance.now() >= BLUR_MS)) {
        await this.#sleep(due - performance.now());
      }
      if (run !== this.#run) return false;
    }
    this.say = undefined;
    return true;
  }

  /** Cuts the present frame short, unless it is being held. */
  nudge(): void {
    if (!this.holding) this.#wake?.();
  }

  goOn(): void {
    this.holding = false;
    this.#wake?.();
  }

  #sleep(ms?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = ms === undefined ? undefined : setTimeout(resolve, ms);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
