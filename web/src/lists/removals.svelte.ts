/**
 * Removing games, with a moment to undo. The service is told only when that has passed, because it
 * deletes for good. What is waiting is stored, so that closing the page does not bring a game back.
 */

import { SvelteMap } from "svelte/reactivity";
import { recall, remember } from "../browser/storage";
import type { Refusal, TableId } from "../generated/protocol";
import { link } from "../net/link";

const UNDO_MS = 8000;
const STORED = "removing";

export type Removal =
  | { stage: "undoable"; finish(): void }
  | { stage: "sent" | "done" }
  | { stage: "refused"; refusal: Refusal };

const removals = new SvelteMap<TableId, Removal>();

export const removalOf = (table: TableId): Removal | undefined => removals.get(table);

/** Whether a list should leave the game out. */
export const isRemoved = (table: TableId): boolean =>
  ["sent", "done"].includes(removalOf(table)?.stage ?? "");

export async function removeNow(table: TableId): Promise<Refusal | undefined> {
  removals.set(table, { stage: "sent" });
  const reply = await link.request({ type: "remove", table });
  const refusal = reply.type === "refused" ? reply.refusal : undefined;
  remember(STORED, { [table]: undefined });
  removals.set(table, refusal ? { stage: "refused", refusal } : { stage: "done" });
  return refusal;
}

export function removeSoon(table: TableId, due = Date.now() + UNDO_MS): void {
  remember(STORED, { [table]: due });
  const wasStored = table in recall(STORED);
  const waiting: Removal = {
    stage: "undoable",
    finish() {
      if (removalOf(table) !== waiting) return;
      // Another tab may have undone it, or seen to it.
      if (wasStored && !(table in recall(STORED))) removals.delete(table);
      else void removeNow(table);
    },
  };
  removals.set(table, waiting);
  setTimeout(waiting.finish, Math.min(due - Date.now(), UNDO_MS));
}

export function keep(table: TableId): void {
  if (table in recall(STORED)) remember(STORED, { [table]: undefined });
  removals.delete(table);
}

/** Takes up what an earlier page left waiting. */
export function resumeRemovals(): void {
  for (const [table, due] of Object.entries(recall(STORED))) {
    if (!removals.has(table)) removeSoon(table, Number(due));
  }
}

function finishAll(): void {
  for (const removal of removals.values()) if (removal.stage === "undoable") removal.finish();
}

// A page that is put away may never run again, and others may be waiting on the game. A reload hides
// the page too, but runs no more timers, so the next page still offers Undo.
document.addEventListener("visibilitychange", () => document.hidden && setTimeout(finishAll));
