const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Item = HTMLElement | SVGElement;

function centre(item: Item): [number, number] {
  const { x, y, width, height } = item.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The closest item in a direction, preferring those straight ahead. */
function toward(items: Item[], from: Item, [dx, dy]: [number, number]): Item | undefined {
  const [left, top] = centre(from);
  const scored = items.flatMap((item) => {
    const [x, y] = centre(item);
    const ahead = (x - left) * dx + (y - top) * dy;
    const aside = Math.abs((x - left) * dy + (y - top) * dx);
    return ahead > 1 ? [{ item, distance: ahead + 3 * aside }] : [];
  });
  return scored.sort((a, b) => a.distance - b.distance)[0]?.item;
}

/**
 * Makes a board one stop for the Tab key, with the arrow keys moving between its `data-rove`
 * items. Tab arrives at the item last used, or at one that can be played.
 */
export function roving(board: Item): () => void {
  const items = (): Item[] => [...board.querySelectorAll<Item>("[data-rove]")];
  let used: Item | undefined;

  function mark(): void {
    const lost = used && !used.isConnected && document.activeElement === document.body;
    const all = items();
    const playable = all.filter((item) => item.getAttribute("aria-disabled") === "false");
    const keeps =
      used?.isConnected &&
      (used === document.activeElement || playable.length === 0 || playable.includes(used));
    const stop = keeps ? used : (playable[0] ?? all[0]);
    for (const item of all) item.tabIndex = item === stop ? 0 : -1;
    if (lost) stop?.focus({ preventScroll: true });
  }

  board.addEventListener("focusin", (event) => {
    used = items().find((item) => item === event.target);
    mark();
  });
  board.onkeydown = (event) => {
    const direction = ARROWS[event.key];
    if (!direction || !used || event.altKey || event.metaKey) return;
    event.preventDefault();
    toward(items(), used, direction)?.focus();
  };
  const changes = new MutationObserver(mark);
  changes.observe(board, { childList: true, subtree: true, attributeFilter: ["aria-disabled"] });
  mark();
  return () => changes.disconnect();
}
