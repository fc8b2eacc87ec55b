import type { GameKind, TableId } from "./generated/protocol";

export type Route =
  | { screen: "home" }
  | { screen: "options"; game: GameKind }
  | { screen: "table"; table: TableId; key?: string };

export const HOME_LINK = "#/";
export const optionsLink = (game: GameKind): string => `#/options/${game}`;

/** A key is in the fragment, which browsers send to no server, log or link preview. */
export const tableLink = (table: TableId, key?: string): string =>
  key ? `#/table/${table}/${key}` : `#/table/${table}`;

function read(): Route {
  // Chat apps let a full stop or a bracket slip into the end of a link.
  const [, screen, name, key] = location.hash.split("/").map((part) => part.match(/^\w+/)?.[0]);
  if (screen === "table" && name) return { screen, table: name, key };
  if (screen === "options" && (name === "pallanguzhi" || name === "pachisi")) {
    return { screen, game: name };
  }
  return { screen: "home" };
}

let current: Route = $state.raw(read());
addEventListener("hashchange", () => {
  current = read();
});

export const route = (): Route => current;
