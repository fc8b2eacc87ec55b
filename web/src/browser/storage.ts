/** What this browser remembers. A browser that refuses storage just forgets. */

/** The first lasts for good and is shared by every tab. The second lasts as long as its tab. */
type Store = "localStorage" | "sessionStorage";

export function recall(name: string, store: Store = "localStorage"): Record<string, unknown> {
  try {
    return Object(JSON.parse(window[store].getItem(`thinnai.${name}`) ?? "{}"));
  } catch {
    return {};
  }
}

/** This has an event, named as what was stored, whenever this tab stores something. */
export const remembered = new EventTarget();

/** Adds to what is stored, keeping what another tab or a later release put there. */
export function remember(name: string, changes: object, store: Store = "localStorage"): void {
  try {
    window[store].setItem(
      `thinnai.${name}`,
      JSON.stringify({ ...recall(name, store), ...changes }),
    );
    remembered.dispatchEvent(new Event(name));
  } catch {
    // The change still holds until the page is closed.
  }
}

/** A stored value if it is one of those allowed, or else the first of them. */
export function oneOf<T>(stored: unknown, allowed: readonly [T, ...T[]]): T {
  return allowed.find((value) => value === stored) ?? allowed[0];
}
