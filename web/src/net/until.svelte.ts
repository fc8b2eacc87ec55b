import { untrack } from "svelte";

/** Resolves once a condition on reactive state holds, unless `signal` is aborted first. */
export function until(holds: () => boolean, signal?: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => {
    if (untrack(holds)) return resolve(undefined);
    const stop = $effect.root(() => {
      $effect(() => {
        if (!holds()) return;
        resolve(undefined);
        queueMicrotask(stop);
      });
    });
    signal?.addEventListener("abort", stop);
  });
}
