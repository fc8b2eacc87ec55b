/** Ways of playing: the named ones, those that this browser keeps, and the one that a new game begins with. */

import { storedWays } from "../browser/profile";
import { siteRules } from "../browser/site.svelte";
import { recall, remember } from "../browser/storage";
import { GAMES } from "../games";
import type { Answers, GameModule, Way } from "../games/module";
import type { GameKind, KeptWay } from "../generated/protocol";
import { hasMessage, t } from "../i18n/i18n.svelte";
import { answersFor, asArguments, readAnswers, ruleOptions, ruleSet, statedIn } from "./choices";

/** A way as its card shows it. */
export interface OfferedWay extends KeptWay {
  /** A named way's id. A kept way has none. */
  id?: string;
  about: string;
  minutes?: number;
}

export const keptWays = ({ kind }: GameModule): KeptWay[] => storedWays(kind).kept;

/** Whether two rule sets differ in nothing but their answers to these questions. */
function areAlike(module: GameModule, one: string, other: string, apart: unknown[]): boolean {
  const given = Object.entries(answersFor(module, one)).filter(([name]) => apart.includes(name));
  const answers = { ...answersFor(module, other), ...Object.fromEntries(given) };
  return ruleSet(module.options, answers) === one;
}

/** The named way that a rule set plays, however long and with however many. */
export function wayOf(module: GameModule, rules: string): Way | undefined {
  const { length, sides } = module.options;
  return module.ways.find((way) => areAlike(module, rules, way.rules, [length, sides?.question]));
}

/** The kept way that a rule set plays, however long. */
export function keptAs(module: GameModule, rules: string): KeptWay | undefined {
  const kept = keptWays(module);
  return (
    kept.find((way) => way.rules === rules) ??
    kept.find((way) => areAlike(module, rules, way.rules, [module.options.length]))
  );
}

function keptBesides(module: GameModule, rules: string): KeptWay[] {
  const own = keptAs(module, rules);
  return keptWays(module).filter((way) => way.rules !== own?.rules);
}

export const namesOtherRules = (module: GameModule, { name, rules }: KeptWay): boolean =>
  keptBesides(module, rules).some((way) => way.name === name);

/** A rule set has one name, so keeping it again renames it. */
export function keepWay(module: GameModule, way: KeptWay): void {
  remember(`ways.${module.kind}`, { kept: [way, ...keptBesides(module, way.rules)] });
}

export function forgetWay(module: GameModule, rules: string): void {
  const wasUsual = [rules, keptAs(module, rules)?.rules].includes(usualRules(module));
  remember(`ways.${module.kind}`, { kept: keptBesides(module, rules) });
  if (wasUsual) makeUsual(module, null);
}

export const standardRules = ({ ways }: GameModule): string => ways[0]?.rules ?? "";

/** The rules of someone who has not chosen. */
export const defaultRules = (module: GameModule): string =>
  siteRules(module.kind) ?? standardRules(module);

export const usualRules = (module: GameModule): string =>
  storedWays(module.kind).usual ?? defaultRules(module);

/** The rule sets that have been picked elsewhere for the next new game. */
const proposed = new Map<GameKind, string>();

function putInOptions(module: GameModule, rules: string): void {
  const key = `options.${module.kind}`;
  remember(key, answersFor(module, rules, readAnswers(module, recall(key))));
}

export function propose(module: GameModule, rules: string): void {
  proposed.set(module.kind, rules);
  putInOptions(module, rules);
}

/**
 * What a new game begins with: the answers as they were last left, under any rules that have been
 * proposed or made usual. `left` are those of a visit that is being returned to.
 */
export function openingAnswers(module: GameModule, left?: Answers): Answers {
  const stored = recall(`options.${module.kind}`);
  const answers = readAnswers(module, left ?? stored);
  const usual = storedWays(module.kind).usual ?? (stored.preset ? null : siteRules(module.kind));
  const rules = proposed.get(module.kind) ?? (left ? null : usual);
  proposed.delete(module.kind);
  return rules ? answersFor(module, rules, answers) : answers;
}

/** The first game, under its usual rules. */
export function firstWay(): { game: GameKind; rules: string } {
  const module = GAMES[0] as GameModule;
  return { game: module.kind, rules: usualRules(module) };
}

export function makeUsual(module: GameModule, rules: string | null): void {
  remember(`ways.${module.kind}`, { usual: rules });
  putInOptions(module, rules ?? defaultRules(module));
}

/** What a way of playing is called at this browser, where its game is known. */
export function wayName(module: GameModule, rules: string): string {
  const way = wayOf(module, rules);
  return keptAs(module, rules)?.name ?? t(way ? `way-${way.id}` : "house-rules");
}

/** A rule set's name: the game's and then the way's, unless the way's is enough by itself. */
export function namesOf(module: GameModule, rules: string): string[] {
  const isEnough = keptAs(module, rules) ?? wayOf(module, rules)?.isOwnGame;
  return [...(isEnough ? [] : [t(`game-${module.kind}`)]), wayName(module, rules)];
}

export const nameOf = (module: GameModule, rules: string): string =>
  namesOf(module, rules).join(" · ");

/** What a game is called in a sentence, or at the head of its table. */
export const titleOf = (module: GameModule, rules: string): string =>
  namesOf(module, rules)[0] ?? "";

/** The rules of the way that a course teaches. */
export const courseRules = ({ ways, courses }: GameModule, course: string): string =>
  ways.find(({ id }) => id === courses[course])?.rules ?? "";

/** The kept ways and then the named ones. A named way takes the form's default for its length. */
export function offeredWays(module: GameModule): OfferedWay[] {
  const named = module.ways.map(({ id, rules, minutes }) => ({
    id,
    name: t(`way-${id}`),
    about: t(`way-${id}-about`),
    rules: ruleSet(module.options, readAnswers(module, statedIn(rules))),
    minutes,
  }));
  const kept = keptWays(module).map((way) => ({
    ...way,
    about: t("kept-here"),
    minutes: named.find(({ rules }) => rules === way.rules)?.minutes,
  }));
  return [...kept, ...named];
}

/** How a rule set goes, in a line for the game and one for each option that needs it. */
export function briefing(module: GameModule, rules: string): string[] {
  const answers = answersFor(module, rules);
  const keys = Object.keys(ruleOptions(module.options, answers)).flatMap((name) =>
    [`brief-${name}-${answers[name]}`, `brief-${name}`].filter(hasMessage).slice(0, 1),
  );
  return [`brief-${module.kind}`, ...keys].map((key) => t(key, asArguments(answers)));
}
