/** A number from 0 to 1 that looks random but is always the same for the same keys. */
export function scatter(...keys: number[]): number {
  let hash = 0x9e3779b9;
  for (const key of keys) {
    hash = Math.imul(hash ^ key, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export interface Point {
  x: number;
  y: number;
}

/** A point in a board's units, as a CSS translation. */
export const offset = ({ x, y }: Point): string =>
  `calc(${x} * var(--unit)) calc(${y} * var(--unit))`;
