import { LONGEST_NAME } from "../generated/limits";
import { recall, remember } from "./storage";

/** The most of a name that a sentence has room for, in UTF-16 units. Wide scripts use more of them. */
const ROOM = 13;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/;

/** The name last given at this device. */
export function ownName(): string {
  const { name } = recall("player");
  return typeof name === "string" ? name : "";
}

export const rememberName = (name: string): void => remember("player", { name });

export const isTooLong = (name: string): boolean => [...name.trim()].length > LONGEST_NAME;

/** A name as it stands in a sentence: short, and in its own direction. */
export function shortName(name: string): string {
  const short = name.length > ROOM + 1 ? `${name.slice(0, cutIn(name))}…` : name;
  return RIGHT_TO_LEFT.test(name) ? `\u2068${short}\u2069` : short;
}

/** A name is cut after a word if that leaves enough of it, and otherwise between whole letters. */
function cutIn(name: string): number {
  const afterWord = name.lastIndexOf(" ", ROOM);
  if (afterWord > ROOM / 3) return afterWord;
  const letters = Intl.Segmenter && new Intl.Segmenter().segment(name);
  return letters?.containing(ROOM)?.index || name.length;
}
