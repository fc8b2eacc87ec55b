/** The address of each screen. */

import type { GameKind, TableId } from "../generated/protocol";

/** The two ways into a game with other devices. */
export type InviteOrCode = "invite" | "code";

export const HOME_LINK = "#/";
export const LEARN_LINK = "#/learn";
export const HISTORY_LINK = "#/history";
export const GAMES_LINK = "#/games";
export const RECORD_LINK = "#/review";
export const optionsLink = (game: GameKind): string => `#/options/${game}`;
/** The offline site links to these on a server. */
export const inviteOrCodeLink = (way: InviteOrCode): string => `#/${way}`;
export const lessonLink = (name: string): string => `#/lesson/${name}`;
export const guideLink = (name: string): string => `#/guide/${name}`;

const path = (...parts: (string | undefined)[]): string =>
  ["#", ...parts.filter(Boolean)].join("/");

/** A key is in the fragment, which browsers send to no server, log or link preview. */
export const tableLink = (table: TableId, key?: string): string => path("table", table, key);
export const reviewLink = (table: TableId, key?: string): string => path("review", table, key);

/** Commas and spaces would end a link in some chat apps. With no position, it is today's puzzle. */
export const puzzleLink = (position?: string): string =>
  path("puzzle", position?.replaceAll(",", "-").replaceAll(" ", "_"));
