/** Below this width a tile's names could not be read, and the wall scrolls instead. */
const NARROWEST = 104;
const WIDEST = 900;

/** The columns and the width that let all the tiles be largest in a box. `shape` is width over height. */
export function gridFor(
  tiles: number,
  shape: number,
  width: number,
  height: number,
): { columns: number; tile: number } {
  const most = Math.max(1, Math.floor(width / NARROWEST));
  let best = { columns: most, tile: 0 };
  for (let columns = 1; columns <= most; columns++) {
    const tile = Math.floor(
      Math.min(WIDEST, width / columns, (height / Math.ceil(tiles / columns)) * shape),
    );
    if (tile > best.tile) best = { columns, tile };
  }
  return best.tile < NARROWEST ? { columns: most, tile: width / most } : best;
}
