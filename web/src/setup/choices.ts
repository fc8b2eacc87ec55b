/** The questions that set a game up, and the table that a set of answers describes. */

import { ownEmblem } from "../board/own-emblem";
import { LEVELS } from "../board/seating";
import { ownName } from "../browser/names";
import { HAS_SERVER } from "../browser/reach";
import { oneOf, recall } from "../browser/storage";
import type { AnswerList, Answers, GameModule, GameOptions } from "../games/module";
import type { Seat, SeatPlayer, Setup } from "../generated/protocol";
import { type Arguments, hasMessage, t } from "../i18n/i18n.svelte";

const GUEST = HAS_SERVER ? ["invite"] : [];
export const PERSON_FIRST: AnswerList = ["person", "computer", ...GUEST];
const COMPUTER_FIRST: AnswerList = ["computer", "person", ...GUEST];
const USUAL_LEVEL = "casual";

/** Every question by its name. Rule options go by their own names and values. */
export function questionsOf({
  presets,
  players,
  questions,
}: GameOptions): Record<string, AnswerList> {
  return Object.assign(
    { level: [USUAL_LEVEL, ...LEVELS], help: ["off", "on"], preset: Object.keys(presets) },
    ...players.map((player, index) => ({ [player]: index === 0 ? PERSON_FIRST : COMPUTER_FIRST })),
    ...Object.values(presets),
    questions,
  );
}

/** Stored answers, with the default for any that is missing or no longer offered. */
export function readAnswers({ options }: GameModule, stored: Record<string, unknown>): Answers {
  const questions = Object.entries(questionsOf(options));
  return Object.fromEntries(questions.map(([name, values]) => [name, oneOf(stored[name], values)]));
}

/** The level last chosen for a game. */
export const usualLevel = ({ kind }: GameModule): string =>
  oneOf(recall(`options.${kind}`).level, [USUAL_LEVEL, ...LEVELS]);

/** The rule options of the preset that has been chosen, less any that the other answers rule out. */
export function ruleOptions(options: GameOptions, answers: Answers): Record<string, AnswerList> {
  const declared = Object.entries(options.presets[answers.preset ?? ""] ?? {});
  return Object.fromEntries(declared.filter(([name]) => options.applies(name, answers)));
}

/**
 * The rule set as the service writes it, without the options that are at their default. An answer for
 * which the rules have no spelling stands for the default.
 */
export function ruleSet(options: GameOptions, answers: Answers): string {
  const given = Object.entries(ruleOptions(options, answers)).flatMap(([name, [, ...others]]) =>
    others.includes(answers[name] ?? "") ? `${name}=${answers[name]}` : [],
  );
  return [answers.preset, ...given].join(" ");
}

/** What a rule set's text says, with nothing for the options that it leaves out. */
export function statedIn(rules: string): Answers {
  const [preset, ...options] = rules.split(" ");
  return { preset, ...Object.fromEntries(options.map((option) => option.split("="))) };
}

/** The answers that give exactly this rule set, with `others` for the remaining questions. */
export function answersFor(module: GameModule, rules: string, others: Answers = {}): Answers {
  const stated = statedIn(rules);
  const declared = Object.entries(module.options.presets[stated.preset ?? ""] ?? {});
  const defaults = Object.fromEntries(declared.map(([name, [first]]) => [name, first]));
  return readAnswers(module, { ...others, ...defaults, ...stated });
}

export const COMPANIES = ["computer", "here", "far"] as const;

/** Whom a game is played with. */
export type Company = (typeof COMPANIES)[number];

const OTHER_SEATS: Record<Company, string> = {
  computer: "computer",
  here: "person",
  far: "invite",
};

/** The answers that seat oneself with some company. */
export const seatedWith = ({ options }: GameModule, company: Company): Answers =>
  Object.fromEntries(
    options.players.map((player, index) => [player, index === 0 ? "person" : OTHER_SEATS[company]]),
  );

/** `seated` has the answer for each seat that is in play. */
export function companyOf(seated: (string | undefined)[]): Company {
  if (seated.includes("invite")) return "far";
  return seated.filter((answer) => answer === "person").length > 1 ? "here" : "computer";
}

/** Each of these seats with the question of who plays it, in the order of the questions. */
export function playersAt(options: GameOptions, answers: Answers, seats: Seat[]): [string, Seat][] {
  const near = options.nearSeat(answers);
  return options.players.flatMap((player) =>
    seats.flatMap((seat): [string, Seat][] =>
      options.playerAt(seat, near) === player ? [[player, seat]] : [],
    ),
  );
}

/** `seats` are those that the rule set has in play. */
export function setupFor(module: GameModule, answers: Answers, seats: Seat[]): Setup {
  const players = playersAt(module.options, answers, seats);
  const [, own] = players.find(([player]) => answers[player] === "person") ?? [];
  // The first person here goes by this device's name, if there are guests to tell it to.
  const hasGuests = players.some(([player]) => answers[player] === "invite");
  const seated = (answer: string | undefined, seat: Seat): SeatPlayer => {
    if (answer === "invite") return { kind: "open" };
    if (answer !== "person") return { kind: "computer", bot: answers.level ?? USUAL_LEVEL };
    if (seat !== own) return { kind: "person" };
    return { kind: "person", name: hasGuests ? ownName() : undefined, emblem: ownEmblem() };
  };
  return {
    game: module.kind,
    rules: ruleSet(module.options, answers),
    seats: Object.fromEntries(
      players.map(([player, seat]) => [seat, seated(answers[player], seat)]),
    ),
    near: own ?? module.options.nearSeat(answers),
  };
}

/** Answers as a message's arguments. A message can choose by a number only if it is given one. */
export const asArguments = (answers: Answers): Arguments =>
  Object.fromEntries(
    Object.entries(answers).map(([name, value]) => [name, Number(value) || value]),
  );

/** An answer's own message, or else the question's message for any number. */
export function answerName(name: string, value: string): string {
  const key = `option-${name}-${value}`;
  return hasMessage(key) ? t(key) : t(`option-${name}-number`, { value });
}
