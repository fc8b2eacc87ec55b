/** The options on offer, and the table that a set of answers describes. */

import { LEVELS } from "../board/seating";
import { ownName } from "../browser/names";
import { OFFLINE } from "../browser/reach";
import { oneOf, recall } from "../browser/storage";
import type { GameKind, Seat, SeatPlayer, Setup } from "../generated/protocol";

type Values = readonly [string, ...string[]];
export type Answers = Record<string, string>;

export const GAMES: GameKind[] = ["pallanguzhi", "pachisi"];

const GUEST = OFFLINE ? [] : ["invite"];
export const PERSON_FIRST: Values = ["person", "computer", ...GUEST];
const COMPUTER_FIRST: Values = ["computer", "person", ...GUEST];
const USUAL_LEVEL = "casual";

/** Each question's answers, the default first. Rule options go by their own names and values. */
export const QUESTIONS: Record<GameKind, Record<string, Values>> = {
  pallanguzhi: {
    level: [USUAL_LEVEL, ...LEVELS],
    help: ["off", "on"],
    near: PERSON_FIRST,
    far: COMPUTER_FIRST,
    starter: ["near", "far"],
    preset: ["standard", "traditional"],
    rounds: ["3", "1", "99"],
    shells: ["6", "5", "7"],
    capture: ["any-row", "own-row"],
    pasu: ["owner", "sower", "none"],
    opposite: ["no", "yes"],
  },
  pachisi: {
    level: [USUAL_LEVEL, ...LEVELS],
    help: ["off", "on"],
    Y: PERSON_FIRST,
    R: COMPUTER_FIRST,
    B: COMPUTER_FIRST,
    G: COMPUTER_FIRST,
    solo: ["partners", "2", "3", "4"],
    pieces: ["4", "3", "2"],
    entry: ["grace", "any"],
    cowries: ["6", "7"],
  },
};

/** Questions that answer several others at once. */
export const SHORTCUTS: Record<string, Record<string, Answers>> = {
  length: {
    full: { pieces: "4", entry: "grace" },
    short: { pieces: "2", entry: "any" },
  },
  company: {
    alone: { Y: "person", R: "computer", B: "computer", G: "computer" },
    side: { Y: "person", R: "computer", B: "person", G: "computer" },
    people: { Y: "person", R: "person", B: "person", G: "person" },
  },
};

/** Stored answers, with the default for any that is missing or no longer offered. */
export function readAnswers(game: GameKind, stored: Record<string, unknown> = {}): Answers {
  const questions = Object.entries(QUESTIONS[game]);
  return Object.fromEntries(questions.map(([name, values]) => [name, oneOf(stored[name], values)]));
}

/** The level last chosen for a game. */
export const usualLevel = (game: GameKind): string =>
  oneOf(recall(`options.${game}`).level, [USUAL_LEVEL, ...LEVELS]);

/** A question's answers in the order that they are shown, which need not start with the default. */
export function inOrder(name: string, values: readonly string[]): readonly string[] {
  if (name === "level") return LEVELS;
  return ["rounds", "shells", "pieces"].includes(name) ? [...values].sort() : values;
}

/** The rule options that apply, given the answers so far. */
export function ruleOptions(game: GameKind, answers: Answers): string[] {
  if (game === "pachisi") return ["solo", "pieces", "entry", "cowries"];
  return answers.preset === "standard"
    ? ["shells", "capture"]
    : ["rounds", "shells", "pasu", "opposite"];
}

export function ruleSet(game: GameKind, answers: Answers): string {
  const given = ruleOptions(game, answers).filter((name) => answers[name] !== "partners");
  return [answers.preset ?? "standard", ...given.map((name) => `${name}=${answers[name]}`)].join(
    " ",
  );
}

/** `colours` are the Pachisi seats that the rule set has in play. */
export function setupFor(game: GameKind, answers: Answers, colours: Seat[]): Setup {
  const rules = ruleSet(game, answers);
  const places = game === "pachisi" ? colours : ["near", "far"];
  // The first person here goes by this device's name, if there are guests to tell it to.
  const named =
    places.some((place) => answers[place] === "invite") &&
    places.find((place) => answers[place] === "person");
  const player = (place: string): SeatPlayer => {
    if (answers[place] === "invite") return { kind: "open" };
    if (answers[place] !== "person") return { kind: "computer", bot: answers.level ?? USUAL_LEVEL };
    return { kind: "person", name: place === named ? ownName() : undefined };
  };
  if (game === "pachisi") {
    return {
      game,
      rules,
      seats: Object.fromEntries(colours.map((seat) => [seat, player(seat)])),
    };
  }
  // Whoever starts is South.
  const [near, far] = answers.starter === "near" ? (["S", "N"] as const) : (["N", "S"] as const);
  const seats = { [near]: player("near"), [far]: player("far") };
  const onlyPersonIsFar = answers.near !== "person" && answers.far === "person";
  return { game, rules, seats, near: onlyPersonIsFar ? far : near };
}
