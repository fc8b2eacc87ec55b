/** Pallanguzhi's steps as frames. Each step says what changed, so no rule is needed here. */

import type { Frame } from "../../../board/frames";
import type { Moment, Mood, Presenter } from "../../../board/presenter";
import type { Seating } from "../../../board/seating";
import type { Cup, Kasi, Move, PallanguzhiStep, Player, Seat } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import { boardOf, harvestOf, subtitle } from "../words/standing";
import { callToAct, explain, narrate, needsTelling, remark, spellOut } from "../words/words";
import { needsSmallShells, ownerOf, storeOf } from "./layout";

type Step = PallanguzhiStep;
export type StepOf<Type> = Extract<Step, { type: Type }>;

/**
 * What a move left on a cup: where it began or ended, or what it took or claimed. A preview's end is
 * `foreseen`, and the cup that a line of the log points at is `recalled`.
 */
export type Mark = { cup: Cup } & (
  | { kind: "first" | "last" | "claimed" | "foreseen" | "recalled" }
  | { kind: "won"; shells: number }
);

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
  kasis: Kasi[];
  /** Whether the shells are drawn small, so that a full cup can still be counted. */
  small: boolean;
  hand?: { over: Cup; shells: number };
  /** What is happening at a cup just now. */
  event?: { cup: Cup; kind: "lift" | "relay" | "drop" | "stop" | "close" };
  capture?: StepOf<"captured" | "claimed">;
  flights?: Flight[];
  /** Why the round just ended, from then until the next begins. */
  roundEnd?: StepOf<"round-ended">;
}

/** The player who is capturing is glad, and the other sorry. */
export const moodOf = ({ capture }: Scene, player: Seat): Mood | undefined =>
  capture && (capture.by === player ? "glad" : "sorry");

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
  const claimed = steps.flatMap((step) => (step.type === "claimed" ? step.cup : []));
  return marksOf(first?.cup ?? null, last?.cup ?? null, [...taken], claimed);
}

export const marksOf = (
  first: Cup | null,
  last: Cup | null,
  taken: [Cup, number][],
  claimed: Cup[],
): Mark[] => [
  ...(first === null ? [] : [{ cup: first, kind: "first" } as const]),
  ...(last === null ? [] : [{ cup: last, kind: "last" } as const]),
  ...taken.map(([cup, shells]) => ({ cup, kind: "won", shells }) as const),
  ...claimed.map((cup) => ({ cup, kind: "claimed" }) as const),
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
      case "claimed":
        this.#claim(step, say);
        break;
      case "moves-again":
      case "passed-over":
        this.#addFrame({ ms: 900, least: 600, say });
        break;
      case "awarded":
        this.#addFrame({ ms: 1000, least: 500, say }, { event: { cup: step.cup, kind: "stop" } });
        this.#fly([{ cup: step.cup, store: step.to, shells: step.shells, toStore: true }], {
          ms: 600,
          least: 350,
          sound: "capture",
        });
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
          kasis: this.#unclaimed(),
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
        this.#scene.kasis = this.#unclaimed();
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
    this.#addFrame(
      { ms, least, say, sound: "capture", felt: this.#seating.isHere(by) },
      { capture: step },
    );
    this.#fly([{ cup, store: by, shells, toStore: true }], { ms: 450, least }, { capture: step });
  }

  #claim(step: StepOf<"claimed">, say: () => string): void {
    this.#scene.kasis = this.#scene.kasis.map(({ cup, claimants }) => ({
      cup,
      claimants: cup === step.cup ? [...new Set([...claimants, step.by])] : claimants,
    }));
    this.#addFrame({ ms: 1100, least: 600, say, sound: "capture" }, { capture: step });
  }

  #unclaimed(): Kasi[] {
    return this.#scene.kasis.map(({ cup }) => ({ cup, claimants: [] }));
  }

  #endTurn(step: StepOf<"turn-ended">, steps: Step[], say: () => string): void {
    const cup = this.#scene.hand?.over;
    const before = steps[steps.indexOf(step) - 1];
    const isExplained = before?.type === "claimed" || before?.type === "captured";
    this.#scene.hand = undefined;
    const timing = isExplained && !needsTelling(step) ? { ms: 350 } : { ms: 800, least: 500, say };
    this.#addFrame(timing, cup === undefined ? {} : { event: { cup, kind: "stop" } });
  }

  #fly(flights: Flight[], timing: Omit<Frame<Scene>, "scene">, shown: Partial<Scene> = {}): void {
    if (flights.length === 0) return;
    for (const { cup, store, shells, toStore } of flights) {
      if (toStore) this.#setCup(cup, (this.#scene.cups[cup] ?? 0) - shells);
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

/** The turn in which one of these players captured most. */
function bestMoment(log: Move[], seats: Seat[], seating: Seating): Moment | undefined {
  const gains = log.map((move) => (seats.includes(move.seat) ? harvestOf(move) : 0));
  const shells = Math.max(...gains);
  const start = gains.indexOf(shells);
  const seat = log[start]?.seat;
  if (!seat || shells === 0) return undefined;
  const words = () => t("moment-harvest", { name: seating.name(seat), shells });
  return { seat, start, end: start + 1, words };
}

export const presenter: Presenter<Scene> = {
  rest(view, log) {
    const { cups, stores, round, kasis, rules } = boardOf(view);
    const small = needsSmallShells(rules.shells);
    return { cups, stores, round, kasis, small, trail: trailOf(stepsOf(log.at(-1))) };
  },

  frames(move, { cups, stores, round, kasis, small }, seating) {
    const builder = new FrameBuilder({ cups, stores, round, kasis, small, trail: [] }, seating);
    const steps = stepsOf(move);
    for (const step of steps) builder.add(step, steps);
    return builder.frames;
  },

  callToAct: (view, seating) => callToAct(boardOf(view), view.turn?.seat ?? "", seating),
  spellOut: (view, seating) => spellOut(view, seating),
  prompt: (view) => t(boardOf(view).second_turn ? "prompt-second-turn" : "prompt-cup"),
  subtitle: (view, { round }) => subtitle(view, round),
  continuesEntry: () => false,
  narrate: ([move], seating) => (move ? narrate(move, stepsOf(move), seating) : []),
  bestMoment,
  remark: (log, seating) => remark(log.map(stepsOf), seating),
};
