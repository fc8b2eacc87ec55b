/** The part of this browser's storage that goes with its player to their other devices. */

import {
  type Emblem,
  GAME_KINDS,
  type GameKind,
  type KeptWay,
  type Profile,
  type Ways,
} from "../generated/protocol";
import { recall, remember } from "./storage";

export const NO_PROFILE: Profile = { name: null, emblem: null, ways: {} };
export const PROFILE_KEYS: string[] = ["player", ...GAME_KINDS.map((kind) => `ways.${kind}`)];

const text = (stored: unknown): string | null => (typeof stored === "string" && stored) || null;

const isKeptWay = (way: Partial<KeptWay> | null): way is KeptWay =>
  typeof way?.name === "string" && typeof way.rules === "string";

export function storedWays(kind: GameKind): Ways {
  const { kept, usual } = recall(`ways.${kind}`);
  const ways = Array.isArray(kept) ? kept.filter(isKeptWay) : [];
  return { kept: ways.map(({ name, rules }) => ({ name, rules })), usual: text(usual) };
}

/** The profile, spelled as the server spells it. */
export function storedProfile(): Profile {
  const { name, emblem } = recall("player");
  const ways = [...GAME_KINDS].sort().map((kind) => [kind, storedWays(kind)] as const);
  return {
    name: text(name),
    emblem: text(emblem) as Emblem | null,
    ways: Object.fromEntries(ways.filter(([, { kept, usual }]) => kept.length > 0 || usual)),
  };
}

export function storeProfile({ name, emblem, ways }: Profile): void {
  remember("player", { name, emblem });
  for (const kind of GAME_KINDS) remember(`ways.${kind}`, ways[kind] ?? { kept: [], usual: null });
}
