/** Fetches the code that the first page does without, and copes when it cannot be had. */

import { HAS_SERVER } from "./reach";
import { type Visit, visit, visitStorage } from "./visits.svelte";

let failed: Visit | undefined = $state.raw();

/** Whether the screen that is wanted now lacks some of its code. */
export const isUnfetched = (): boolean => failed === visit();

/** If the import fails, this never resolves, and `isUnfetched` says so. */
export function fetchCode<Code>(imported: Promise<Code>): Promise<Code> {
  const wanted = visit();
  return imported.catch(() => {
    failed = wanted;
    void reloadIfUpdated(wanted);
    return new Promise(() => {});
  });
}

/**
 * A server that answers, but lacks the file, has been updated since this page was loaded. The static
 * site reloads only when asked, for it may hold games that it could not save.
 */
async function reloadIfUpdated(wanted: Visit): Promise<void> {
  const { kept, keep } = visitStorage("later");
  if (!HAS_SERVER || kept.reloaded) return;
  const page = await fetch(".", { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (!page?.ok || visit() !== wanted) return;
  keep({ reloaded: true });
  location.reload();
}
