/** The address of each screen. */

import type { GameKind, GatheringId, TableId } from "../generated/protocol";

export const HOME_LINK = "#/";
export const LEARN_LINK = "#/learn";
export const HISTORY_LINK = "#/history";
export const GAMES_LINK = "#/games";
export const YOU_LINK = "#/you";
export const PROGRESS_LINK = "#/progress";
export const DEVICES_LINK = "#/devices";
export const SETTINGS_LINK = "#/settings";
export const CODE_LINK = "#/code";
export const GATHER_LINK = "#/gather";
export const RECORD_LINK = "#/review";
export const PRACTICE_LINK = "#/practice";
export const DRILL_LINK = "#/drill";
export const DAILY_LINK = "#/puzzle";
/** The analysis board as it was last left at this browser. */
export const BOARD_LINK = "#/board";
export const startLink = (game: GameKind): string => `#/options/${game}`;

/** The same screen, with the seats left open for guests. The static site links to a server's. */
export const inviteLink = (game: GameKind): string => `#/invite/${game}`;

export const lessonLink = (name: string): string => `#/lesson/${name}`;
export const guideLink = (name: string): string => `#/guide/${name}`;
export const primerLink = (name: string): string => `#/primer/${name}`;

/** A chat app may escape all that follows a link's `#`. */
export function unescaped(link: string): string {
  if (!/^#%2F/i.test(link)) return link;
  return link.replace(/%[2-7][\da-f]/gi, decodeURIComponent);
}

const path = (...parts: (string | undefined)[]): string =>
  ["#", ...parts.filter(Boolean)].join("/");

/** A key is in the fragment, which browsers send to no server, log or link preview. */
export const tableLink = (table: TableId, key?: string): string => path("table", table, key);
export const reviewLink = (table: TableId, key?: string): string => path("review", table, key);
export const gatheringLink = (id: GatheringId, key?: string): string => path("gathering", id, key);
export const wallLink = (id: GatheringId, key?: string): string => path("wall", id, key);
export const planLink = (id: GatheringId): string => path("contest", id);
/** Whoever opens this can become the player who made it. */
export const playerLink = (key: string): string => path("you", key);

/** The choices so far are in the link, so that Back returns to the question before. */
export const familyLink = (game: GameKind, chosen: string[] = []): string =>
  path("family", game, ...chosen);

/** Chat apps end a link at a space, and drop a mark at its end, so a name keeps no mark as it is. */
export function rulesLink(game: GameKind, rules: string, name = ""): string {
  const escaped = (byte: number): string => `%${byte.toString(16).padStart(2, "0")}`;
  const spelled = name.replace(/[^a-z\d]+/gi, (marks) =>
    Array.from(new TextEncoder().encode(marks), escaped).join(""),
  );
  return path("rules", game, rules.replaceAll(" ", "_"), spelled);
}

/** Each of these holds a packed record, and so opens for anyone. */
export const gameLink = (packed: string, place?: number): string =>
  path("game", packed, place?.toString());
export const boardLink = (packed: string, place = 0, lines?: string): string =>
  path("board", packed, `${place}`, lines);
export const setUpLink = (packed: string): string => path("set-up", packed);
export const puzzleLink = (packed: string): string => path("solve", packed);
