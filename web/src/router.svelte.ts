import { isTooLong } from "./browser/names";
import { HAS_SERVER } from "./browser/reach";
import { visit } from "./browser/visits.svelte";
import { GAMES } from "./games";
import type { GameModule } from "./games/module";
import type { GatheringId, TableId } from "./generated/protocol";

export type GatheringRoute =
  | { screen: "gather"; gathering: null }
  | { screen: "gathering" | "wall" | "contest"; gathering: GatheringId; key?: string };

export type Place = "play" | "learn" | "you";

/** The screens whose address is just their name. */
const NAMED = [
  "code",
  "learn",
  "history",
  "practice",
  "drill",
  "games",
  "progress",
  "devices",
  "settings",
] as const;

export type Route =
  | GatheringRoute
  | { screen: "play" | (typeof NAMED)[number] }
  | { screen: "start"; module: GameModule; isInviting: boolean }
  | { screen: "family"; module: GameModule; chosen: string[] }
  | { screen: "rules"; module: GameModule; rules: string; name: string }
  | { screen: "table"; table: TableId; key?: string }
  | { screen: "review"; table?: TableId; key?: string }
  | { screen: "lesson" | "guide" | "primer"; module: GameModule; name: string }
  | { screen: "you"; key?: string }
  | { screen: "game" | "board" | "set-up"; packed?: string; place?: number; lines?: string }
  | { screen: "puzzle"; position?: string; packed?: string };

/** The name in a link to a rule set. It may have been cut short, or have picked up a full stop. */
function nameIn(part = ""): string {
  const name = new URLSearchParams(`name=${part.match(/^[\w%]*/)}`).get("name") ?? "";
  return /\uFFFD/.test(name) || isTooLong(name) ? "" : name;
}

function read(link: string): Route {
  // Chat apps let a full stop or a bracket slip into the end of a link.
  const parts = link.split("/").map((part) => part.match(/^[\w=-]*\w|^.+/)?.[0]);
  const [, screen, name, key, lines] = parts;
  if (screen === "table" && name) return { screen, table: name, key };
  const named = NAMED.find((each) => each === screen);
  if (named) return { screen: named };
  if (screen === "gather" && HAS_SERVER) return { screen, gathering: null };
  if ((screen === "gathering" || screen === "wall" || screen === "contest") && name && HAS_SERVER)
    return { screen, gathering: name, key };
  if (screen === "you") return { screen, key: name };
  if (screen === "review") return { screen, table: name, key };
  if (screen === "game" || screen === "board" || screen === "set-up")
    return { screen, packed: name, place: key ? Number.parseInt(key, 10) || 0 : undefined, lines };
  if (screen === "solve") return { screen: "puzzle", packed: name };
  const game = GAMES.find(({ kind }) => kind === name);
  if (screen === "options" && game) return { screen: "start", module: game, isInviting: false };
  if (screen === "invite")
    return { screen: "start", module: game ?? (GAMES[0] as GameModule), isInviting: HAS_SERVER };
  if (screen === "family" && game)
    return { screen, module: game, chosen: link.split("/").slice(3) };
  if (screen === "rules" && game) {
    const rules = key?.replaceAll("_", " ") ?? "";
    return { screen, module: game, rules, name: nameIn(link.split("/")[4]) };
  }
  const module = GAMES.find(({ courses, primers }) =>
    (screen === "primer" ? primers : Object.keys(courses)).includes(name ?? ""),
  );
  if ((screen === "lesson" || screen === "guide" || screen === "primer") && module && name)
    return { screen, module, name };
  if (screen === "puzzle") {
    // Links that were sent before puzzles had rules of their own give just a position.
    return {
      screen,
      position: name && `${name}/${key ?? ""}`.replaceAll("-", ",").replaceAll("_", " "),
    };
  }
  return { screen: "play" };
}

const current: Route = $derived(read(visit().link));

export const route = (): Route => current;

/** A board, and the steps that lead to one, have the whole screen and so belong to no place. */
const PLACES: Record<Place, Route["screen"][]> = {
  play: ["play", "code"],
  learn: ["learn", "history", "practice", "guide", "primer"],
  you: ["you", "games", "progress", "devices", "settings"],
};

export const place = (): Place | undefined =>
  (Object.keys(PLACES) as Place[]).find((each) => PLACES[each].includes(current.screen));
