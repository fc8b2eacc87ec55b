/** Pallanguzhi's steps as frames. Each step says what changed, so no rule is needed here. */

import type { Frame } from "../../board/frames";
import type { Presenter } from "../../board/presenter";
import type { Seating } from "../../board/seating";
import type { Cup, Move, PallanguzhiStep, Player } from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import { ownerOf, storeOf } from "./layout";
import { boardOf, subtitle } from "./standing";
import { callToAct, explain, narrate, remark, spellOut } from "./words";

type Step = PallanguzhiStep;
export type StepOf<Type> = Extract<Step, { type: Type }>;

/** What the last move left on a cup: where it began or ended, or what it took. */
export type Mark = { cup: Cup } & ({ kind: "first" | "last" } | { kind: "won"; shells: number });

/** Shells on their way between a cup and a store. They count in neither. */
export interface Flight {
  cup: Cup;
  store: Player;
  shells: number;
  toStore: boolean;
}

export interface Scene {
  cups: (number | null)[];
  stores: [number, number];
  round: number;
  trail: Mark[];
  hand?: { over: Cup; shells: number };
  /** What is happening at a cup just now. */
  event?: { cup: Cup; kind: "lift" | "relay" | "drop" | "stop" | "close" };
  capture?: StepOf<"captured">;
  flights?: Flight[];
  /** Why the round just ended, from then until the next begins. */
  roundEnd?: StepOf<"round-ended">;
}

export const stepsOf = (move: Move | undefined): Step[] =>
  move?.game === "pallanguzhi" ? move.steps : [];

function trailOf(steps: Step[]): Mark[] {
  if (steps.some((step) => step.type === "round-ended")) return [];
  const first = steps.find((step) => step.type === "lifted");
  const last = steps.findLast((step) => step.type === "dropped");
  const taken = new Map<Cup, number>();
  for (const step of steps) {
    if (step.type === "captured") taken.set(step.cup, (taken.get(step.cup) ?? 0) + step.shells);
  }
  return marksOf(first?.cup ?? null, last?.cup ?? null, [...taken]);
}

export const marksOf = (first: Cup | null, last: Cup | null, taken: [Cup, number][]): Mark[] => [
  ...(first === null ? [] : [{ cup: first, kind: "first" } as const]),
  ...(last === null ? [] : [{ cup: last, kind: "last" } as const]),
  ...taken.map(([cup, shells]) => ({ cup, kind: "won", shells }) as const),
];

/** Builds one move's frames, keeping the scene as it goes. */
class FrameBuilder {
  readonly frames: Frame<Scene>[] = [];
  #scene: Scene;
  readonly #seating: Seating;

  constructor(before: Scene, seating: Seating) {
    this.#scene = before;
    this.#seating = seating;
  }

  add(step: Step, steps: Step[]): void {
    const say = () => explain(step, this.#seating);
    const { hand, cups } = this.#scene;
    switch (step.type) {
      case "lifted":
        this.#setCup(step.cup, 0);
        this.#scene.hand = { over: step.cup, shells: step.shells };
        this.#addFrame(
          { ms: 340, sound: "lift", say: hand ? say : () => "" },
          { event: { cup: step.cup, kind: hand ? "relay" : "lift" } },
        );
        break;
      case "dropped":
        this.#setCup(step.cup, (cups[step.cup] ?? 0) + 1);
        this.#scene.hand = { over: step.cup, shells: (hand?.shells ?? 1) - 1 };
        this.#addFrame({ ms: 200, sound: "drop" }, { event: { cup: step.cup, kind: "drop" } });
        break;
      case "captured":
        this.#capture(step, say);
        break;
      case "turn-ended":
        this.#endTurn(step, steps, say);
        break;
      case "round-ended":
        this.#scene.roundEnd = step;
        this.#addFrame({ ms: 1300, least: 500, say });
        this.#fly(
          steps.flatMap((each) => flight(each, "swept")),
          { ms: 900, least: 500, sound: "lift" },
        );
        break;
      case "round-started":
        this.#addFrame({ ms: 0, hold: true });
        this.#scene = {
          ...this.#scene,
          cups: cups.map(() => 0),
          round: step.round,
          roundEnd: undefined,
        };
        this.#addFrame({ ms: 150, say: () => t("refilling") });
        break;
      case "filled":
        this.#fly(flight(step, "filled"), { ms: 170, least: 70, sound: "drop" });
        break;
      case "closed":
        this.#setCup(step.cup, null);
        this.#addFrame({ ms: 260, least: 70, say }, { event: { cup: step.cup, kind: "close" } });
        break;
      case "game-ended":
        this.#addFrame({ ms: 500 });
        break;
      case "swept":
        // The whole sweep flew together when the round ended.
        break;
    }
  }

  #capture(step: StepOf<"captured">, say: () => string): void {
    const { cup, shells, reason, by } = step;
    // A long turn has many fours but only one last capture, which can afford more time.
    const [ms, least] = reason === "four" ? [520, 130] : [750, 450];
    this.#addFrame({ ms, least, say, sound: "capture" }, { capture: step });
    this.#fly([{ cup, store: by, shells, toStore: true }], { ms: 450, least }, { capture: step });
  }

  #endTurn(step: StepOf<"turn-ended">, steps: Step[], say: () => string): void {
    const cup = this.#scene.hand?.over;
    const afterCapture = steps[steps.indexOf(step) - 1]?.type === "captured";
    this.#scene.hand = undefined;
    const timing =
      afterCapture && step.reason !== "endless-relay" ? { ms: 350 } : { ms: 800, least: 500, say };
    this.#addFrame(timing, cup === undefined ? {} : { event: { cup, kind: "stop" } });
  }

  #fly(flights: Flight[], timing: Omit<Frame<Scene>, "scene">, shown: Partial<Scene> = {}): void {
    if (flights.length === 0) return;
    for (const { cup, store, shells, toStore } of flights) {
      if (toStore) this.#setCup(cup, 0);
      else this.#addToStore(store, -shells);
    }
    this.#addFrame(timing, { ...shown, flights });
    for (const { cup, store, shells, toStore } of flights) {
      if (toStore) this.#addToStore(store, shells);
      else this.#setCup(cup, shells);
    }
    this.#addFrame({ ms: 0 });
  }

  #setCup(cup: Cup, shells: number | null): void {
    this.#scene.cups = this.#scene.cups.map((held, each) => (each === cup ? shells : held));
  }

  #addToStore(player: Player, shells: number): void {
    const stores: Scene["stores"] = [...this.#scene.stores];
    stores[storeOf(player)] += shells;
    this.#scene.stores = stores;
  }

  /** Adds a frame of the scene, with things that are shown in this frame only. */
  #addFrame(timing: Omit<Frame<Scene>, "scene">, shown: Partial<Scene> = {}): void {
    this.frames.push({ ...timing, scene: { ...this.#scene, ...shown } });
  }
}

function flight(step: Step, type: "swept" | "filled"): Flight[] {
  if (step.type !== type) return [];
  return [
    { cup: step.cup, store: ownerOf(step.cup), shells: step.shells, toStore: type === "swept" },
  ];
}

export const presenter: Presenter<Scene> = {
  rest(view, log) {
    const { cups, stores, round } = boardOf(view);
    return { cups, stores, round, trail: trailOf(stepsOf(log.at(-1))) };
  },

  frames(move, { cups, stores, round }, seating) {
    const builder = new FrameBuilder({ cups, stores, round, trail: [] }, seating);
    const steps = stepsOf(move);
    for (const step of steps) builder.add(step, steps);
    return builder.frames;
  },

  callToAct: (view, seating) => callToAct(boardOf(view), view.turn?.seat ?? "", seating),
  spellOut: (view, seating) => spellOut(boardOf(view), seating),
  prompt: () => t("prompt-cup"),
  subtitle: (view, { round }) => subtitle(boardOf(view).rules, round),
  continuesEntry: () => false,
  narrate: ([move], seating) => (move ? narrate(move, stepsOf(move), seating) : []),
  remark: (log, seating) => remark(stepsOf(log.at(-1)), seating),
};
