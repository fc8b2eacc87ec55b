import type { InviteOrCode } from "./browser/links";
import { visit } from "./browser/visits.svelte";
import { GAMES } from "./games";
import type { GameModule } from "./games/module";
import type { TableId } from "./generated/protocol";

export type Route =
  | { screen: "home" | "learn" | "history" | "games" }
  | { screen: "invite-or-code"; way: InviteOrCode }
  | { screen: "options"; module: GameModule }
  | { screen: "table"; table: TableId; key?: string }
  | { screen: "review"; table?: TableId; key?: string }
  | { screen: "lesson" | "guide"; module: GameModule; name: string }
  | { screen: "puzzle"; position?: string };

function read(link: string): Route {
  // Chat apps let a full stop or a bracket slip into the end of a link.
  const [, screen, name, key] = link.split("/").map((part) => part.match(/^[\w=-]*\w|^.+/)?.[0]);
  if (screen === "table" && name) return { screen, table: name, key };
  if (screen === "invite" || screen === "code") return { screen: "invite-or-code", way: screen };
  if (screen === "review") return { screen, table: name, key };
  if (screen === "learn" || screen === "history" || screen === "games") return { screen };
  const module = GAMES.find(({ kind, courses }) =>
    screen === "options" ? kind === name : courses.includes(name ?? ""),
  );
  if (screen === "options" && module) return { screen, module };
  if ((screen === "lesson" || screen === "guide") && module && name)
    return { screen, module, name };
  if (screen === "puzzle") {
    return {
      screen,
      position: name && `${name}/${key ?? ""}`.replaceAll("-", ",").replaceAll("_", " "),
    };
  }
  return { screen: "home" };
}

const current: Route = $derived(read(visit().link));

export const route = (): Route => current;
