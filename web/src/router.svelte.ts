import type { InviteOrCode } from "./browser/links";
import { isTooLong } from "./browser/names";
import { HAS_SERVER } from "./browser/reach";
import { visit } from "./browser/visits.svelte";
import { GAMES } from "./games";
import type { GameModule } from "./games/module";
import type { GatheringId, TableId } from "./generated/protocol";

export type GatheringRoute =
  | { screen: "gather"; gathering: null }
  | { screen: "gathering" | "wall" | "contest"; gathering: GatheringId; key?: string };

export type Route =
  | GatheringRoute
  | { screen: "home" | "learn" | "history" | "games" | "practice" | "drill" }
  | { screen: "invite-or-code"; way: InviteOrCode }
  | { screen: "options"; module: GameModule }
  | { screen: "family"; module: GameModule; chosen: string[] }
  | { screen: "rules"; module: GameModule; rules: string; name: string }
  | { screen: "table"; table: TableId; key?: string }
  | { screen: "review"; table?: TableId; key?: string }
  | { screen: "lesson" | "guide" | "primer"; module: GameModule; name: string }
  | { screen: "you"; key?: string }
  | { screen: "game" | "board" | "set-up"; packed?: string; place: number; lines?: string }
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
  if (screen === "invite" || screen === "code") return { screen: "invite-or-code", way: screen };
  if (screen === "gather" && HAS_SERVER) return { screen, gathering: null };
  if ((screen === "gathering" || screen === "wall" || screen === "contest") && name && HAS_SERVER)
    return { screen, gathering: name, key };
  if (screen === "you") return { screen, key: name };
  if (screen === "review") return { screen, table: name, key };
  if (screen === "learn" || screen === "history" || screen === "games") return { screen };
  if (screen === "practice" || screen === "drill") return { screen };
  if (screen === "game" || screen === "board" || screen === "set-up")
    return { screen, packed: name, place: Number.parseInt(key ?? "", 10) || 0, lines };
  if (screen === "solve") return { screen: "puzzle", packed: name };
  const game = GAMES.find(({ kind }) => kind === name);
  if (screen === "options" && game) return { screen, module: game };
  if (screen === "family" && game)
    return { screen, module: game, chosen: link.split("/").slice(3) };
  if (screen === "rules" && game) {
    const rules = key?.replaceAll("_", " ") ?? "";
    return { screen, module: game, rules, name: nameIn(link.split("/")[4]) };
  }
  const module = GAMES.find(({ courses, primers }) =>
    (screen === "primer" ? primers : courses).includes(name ?? ""),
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
  return { screen: "home" };
}

const current: Route = $derived(read(visit().link));

export const route = (): Route => current;
