import { visit } from "./browser/visits.svelte";
import type { GameKind, TableId } from "./generated/protocol";
import { isLesson, type LessonName } from "./screens/learn/lessons";

/** The two ways into a game with other devices. */
export type Way = "invite" | "code";

export type Route =
  | { screen: "home" | "learn" | "history" | "games" }
  | { screen: "faraway"; way: Way }
  | { screen: "options"; game: GameKind }
  | { screen: "table"; table: TableId; key?: string }
  | { screen: "review"; table?: TableId; key?: string }
  | { screen: "lesson" | "guide"; name: LessonName }
  | { screen: "puzzle"; position?: string };

export const HOME_LINK = "#/";
export const LEARN_LINK = "#/learn";
export const HISTORY_LINK = "#/history";
export const GAMES_LINK = "#/games";
export const RECORD_LINK = "#/review";
export const optionsLink = (game: GameKind): string => `#/options/${game}`;
/** The offline site links to these on a server. */
export const farawayLink = (way: Way): string => `#/${way}`;
export const lessonLink = (name: LessonName): string => `#/lesson/${name}`;
export const guideLink = (name: LessonName): string => `#/guide/${name}`;

const path = (...parts: (string | undefined)[]): string =>
  ["#", ...parts.filter(Boolean)].join("/");

/** A key is in the fragment, which browsers send to no server, log or link preview. */
export const tableLink = (table: TableId, key?: string): string => path("table", table, key);
export const reviewLink = (table: TableId, key?: string): string => path("review", table, key);

/** Commas and spaces would end a link in some chat apps. With no position, it is today's puzzle. */
export const puzzleLink = (position?: string): string =>
  path("puzzle", position?.replaceAll(",", "-").replaceAll(" ", "_"));

function read(link: string): Route {
  // Chat apps let a full stop or a bracket slip into the end of a link.
  const [, screen, name, key] = link.split("/").map((part) => part.match(/^[\w=-]*\w|^.+/)?.[0]);
  if (screen === "table" && name) return { screen, table: name, key };
  if (screen === "invite" || screen === "code") return { screen: "faraway", way: screen };
  if (screen === "review") return { screen, table: name, key };
  if (screen === "learn" || screen === "history" || screen === "games") return { screen };
  if ((screen === "lesson" || screen === "guide") && isLesson(name)) return { screen, name };
  if (screen === "puzzle") {
    return {
      screen,
      position: name && `${name}/${key ?? ""}`.replaceAll("-", ",").replaceAll("_", " "),
    };
  }
  if (screen === "options" && (name === "pallanguzhi" || name === "pachisi")) {
    return { screen, game: name };
  }
  return { screen: "home" };
}

const current: Route = $derived(read(visit().link));

export const route = (): Route => current;
