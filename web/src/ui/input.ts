/**
 * Ignores the second click of a double click, which may land on whatever the first one brought
 * up in its place.
 */
export function once(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail !== 2) act();
  };
}
