import type { ActionError, PositionError, Refusal } from "../generated/protocol";
import { type Arguments, t } from "./i18n.svelte";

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

export function whyRefused(refusal: Refusal): string {
  if (refusal.code === "illegal") return whyIllegal(refusal.reason);
  if (refusal.code === "bad-position") return whyImpossible(refusal.reason);
  return worded("refusal", refusal);
}
