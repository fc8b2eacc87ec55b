/** What this browser remembers. A browser that refuses storage just forgets. */

export function recall(name: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(localStorage.getItem(`thinnai.${name}`) ?? "{}"));
  } catch {
    return {};
  }
}

/** Adds to what is stored, keeping what another tab or a later release put there. */
export function remember(name: string, changes: object): void {
  try {
    localStorage.setItem(`thinnai.${name}`, JSON.stringify({ ...recall(name), ...changes }));
  } catch {
    // The change still holds until the page is closed.
  }
}

/** A stored value if it is one of those allowed, or else the first of them. */
export function oneOf<T>(stored: unknown, allowed: readonly [T, ...T[]]): T {
  return allowed.find((value) => value === stored) ?? allowed[0];
}
