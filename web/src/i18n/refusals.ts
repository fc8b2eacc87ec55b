import {
  type ActionError,
  GAME_KINDS,
  type PositionError,
  type RecordError,
  type Refusal,
} from "../generated/protocol";
import { type Arguments, hasMessage, language, t } from "./i18n.svelte";

/** The service's refusal, or the page's own of a link that does not unpack. */
export type Setback = Refusal | { code: "cut-link" };

const SEAT_ARGUMENTS = ["colour", "opponent", "player", "seat"];

/** Words a code and its arguments with the message `family-code`. */
function worded(family: string, { code, ...rest }: { code: string } & Arguments): string {
  const args = Object.entries(rest).map(([name, value]) => [
    name,
    SEAT_ARGUMENTS.includes(name) ? t(`seat-${value}`) : value,
  ]);
  return t(`${family}-${code}`, Object.fromEntries(args));
}

export const whyIllegal = (reason: ActionError): string => worded("illegal", reason);

const whyImpossible = (reason: PositionError): string => worded("position", reason);

/** At a table, an empty cup also gets advice on what to tap. */
const whyUnplayable = (reason: ActionError): string =>
  worded(reason.code === "empty-cup" ? "record" : "illegal", reason);

function anyGame(worded: (name: string) => string): string {
  const names = GAME_KINDS.map((kind) => worded(t(`game-${kind}`)));
  return new Intl.ListFormat(language(), { type: "disjunction" }).format(names);
}

function whyUnreadable({ line, problem }: RecordError): string {
  let why: string;
  if (problem.code === "bad-position") why = whyImpossible(problem.reason);
  else if (problem.code === "illegal")
    why = worded("record", { ...problem, reason: whyUnplayable(problem.reason) });
  else
    why = worded("record", {
      ...problem,
      games: anyGame(String),
      headers: anyGame((name) => `“Game: ${name}”`),
    });
  return line === null ? why : t("record-line", { line: String(line), why });
}

export function whyRefused(refusal: Setback): string {
  if (refusal.code === "illegal") return whyIllegal(refusal.reason);
  if (refusal.code === "bad-position") return whyImpossible(refusal.reason);
  if (refusal.code === "bad-record") return whyUnreadable(refusal.error);
  // A page that is kept on the device may be older than its server.
  return hasMessage(`refusal-${refusal.code}`) ? worded("refusal", refusal) : t("refusal-unknown");
}
