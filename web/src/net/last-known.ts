/** What the server last said of the player's games, to show when it cannot be reached. */

import { recall, remember } from "../browser/storage";
import { ON_DEVICE } from "../generated/limits";
import type { Outline, TableId } from "../generated/protocol";
import type { Message } from "./link";

export type Known = Pick<Message<"overview">, "tables" | "people" | "gatherings">;

const STORED = "last-known";
const MOST_TABLES = 40;
const NOTHING: Known = { tables: [], people: [], gatherings: [] };

export const isOnDevice = (table: TableId): boolean => table.startsWith(ON_DEVICE);

export const lastKnown = (): Known => ({ ...NOTHING, ...recall(STORED) });

export const lastKnownOf = (id: TableId): Outline | undefined =>
  lastKnown().tables.find(({ table }) => table === id)?.view;

export function noteOverview({ tables, people, gatherings }: Known): void {
  const servers = tables.filter(({ table }) => !isOnDevice(table));
  remember(STORED, { tables: servers.slice(0, MOST_TABLES), people, gatherings });
}

export function noteUpdate({ table, view: { keys, proof: _, ...view } }: Message<"update">): void {
  noteTable(table, keys && !view.result ? view : undefined);
}

/** With no view, the game leaves the list. */
export function noteTable(table: TableId, view?: Outline): void {
  const known = lastKnown();
  const others = known.tables.filter((each) => each.table !== table);
  noteOverview({ ...known, tables: view ? [{ table, view }, ...others] : others });
}

export const forgetLastKnown = (): void => noteOverview(NOTHING);
