import type { GameKind, TableId } from "./generated/protocol";

export type Route =
  { screen: "home" } | { screen: "options"; game: GameKind } | { screen: "table"; table: TableId };

export const HOME_LINK = "#/";
export const optionsLink = (game: GameKind): string => `#/options/${game}`;
export const tableLink = (table: TableId): string => `#/table/${table}`;

function read(): Route {
  const [, screen, name] = location.hash.split("/");
  if (screen === "table" && name) return { screen, table: name };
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
