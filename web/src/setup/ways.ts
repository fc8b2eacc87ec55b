/** Ways of playing: the named ones, those that this browser keeps, and the one that Play starts. */

import { storedWays } from "../browser/profile";
import { siteRules } from "../browser/site.svelte";
import { recall, remember } from "../browser/storage";
import { GAMES } from "../games";
import type { Answers, GameModule } from "../games/module";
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

const keptBesides = (module: GameModule, rules: string): KeptWay[] =>
  keptWays(module).filter((way) => way.rules !== rules);

export const keptName = (module: GameModule, rules: string): string | undefined =>
  keptWays(module).find((way) => way.rules === rules)?.name;

export const namesOtherRules = (module: GameModule, { name, rules }: KeptWay): boolean =>
  keptBesides(module, rules).some((way) => way.name === name);

/** A rule set has one name, so keeping it again renames it. */
export function keepWay(module: GameModule, way: KeptWay): void {
  remember(`ways.${module.kind}`, { kept: [way, ...keptBesides(module, way.rules)] });
}

export function forgetWay(module: GameModule, rules: string): void {
  remember(`ways.${module.kind}`, { kept: keptBesides(module, rules) });
  if (usualRules(module) === rules) makeUsual(module, null);
}

export const standardRules = ({ ways }: GameModule): string => ways[0]?.rules ?? "";

/** What Play starts for someone who has not chosen. */
export const defaultRules = (module: GameModule): string =>
  siteRules(module.kind) ?? standardRules(module);

/** The rule set that Play starts. */
export const usualRules = (module: GameModule): string =>
  storedWays(module.kind).usual ?? defaultRules(module);

/** What Options opens with: the answers as they were last left, or else the site's own rules. */
export function answersInOptions(module: GameModule): Answers {
  const [left, rules] = [recall(`options.${module.kind}`), siteRules(module.kind)];
  const answers = readAnswers(module, left);
  return rules && !left.preset ? answersFor(module, rules, answers) : answers;
}

/** The first game, as Play starts it. */
export function firstWay(): { game: GameKind; rules: string } {
  const module = GAMES[0] as GameModule;
  return { game: module.kind, rules: usualRules(module) };
}

/** Has Options open with this rule set, and with the players as they were last left. */
export function putInOptions(module: GameModule, rules: string): void {
  const key = `options.${module.kind}`;
  remember(key, answersFor(module, rules, readAnswers(module, recall(key))));
}

export function makeUsual(module: GameModule, rules: string | null): void {
  remember(`ways.${module.kind}`, { usual: rules });
  putInOptions(module, rules ?? defaultRules(module));
}

/** What a rule set is called at this browser. */
export function nameOf(module: GameModule, rules: string): string {
  const id = module.options.wayOf(rules);
  const given = id ? t(`way-${id}`) : module.options.otherName?.(rules);
  return keptName(module, rules) ?? given ?? t("house-rules");
}

/** What a table is headed: the name that its rules are kept under, a way's own, or the game's. */
export function titleOf(module: GameModule, rules: string): string {
  const key = `way-${module.options.wayOf(rules)}-title`;
  return keptName(module, rules) ?? t(hasMessage(key) ? key : `game-${module.kind}`);
}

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
