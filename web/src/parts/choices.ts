/** The questions that set a game up, and the table that a set of answers describes. */

import { LEVELS } from "../board/seating";
import { ownName } from "../browser/names";
import { OFFLINE } from "../browser/reach";
import { oneOf, recall } from "../browser/storage";
import type { AnswerList, Answers, GameModule, GameOptions } from "../games/module";
import type { Seat, SeatPlayer, Setup } from "../generated/protocol";

const GUEST = OFFLINE ? [] : ["invite"];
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

/** The rule options of the preset that has been chosen. */
export const ruleOptions = (
  { presets }: GameOptions,
  answers: Answers,
): Record<string, AnswerList> => presets[answers.preset ?? ""] ?? {};

/** An answer for which the rules have no spelling stands for leaving its option out. */
export function ruleSet(options: GameOptions, answers: Answers): string {
  const given = Object.entries(ruleOptions(options, answers)).flatMap(([name, values]) =>
    values.includes(answers[name] ?? "") ? `${name}=${answers[name]}` : [],
  );
  return [answers.preset, ...given].join(" ");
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
export function setupFor(module: GameModule, answers: Answers, seats = module.seats): Setup {
  const players = playersAt(module.options, answers, seats);
  const [, own] = players.find(([player]) => answers[player] === "person") ?? [];
  // The first person here goes by this device's name, if there are guests to tell it to.
  const hasGuests = players.some(([player]) => answers[player] === "invite");
  const seated = (answer: string | undefined, seat: Seat): SeatPlayer => {
    if (answer === "invite") return { kind: "open" };
    if (answer !== "person") return { kind: "computer", bot: answers.level ?? USUAL_LEVEL };
    return { kind: "person", name: hasGuests && seat === own ? ownName() : undefined };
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
