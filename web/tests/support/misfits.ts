/** Runs in the page, and lists whatever does not fit. */
export async function misfits() {
  await document.fonts.ready;
  const found = [];
  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, .picture, .spell-out") &&
    !ancestors(element).some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const outside = (inner, outer) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    // Glyph boxes are taller than their letters, so a line is placed by its middle half.
    inner.top + inner.height / 4 < outer.top ||
    inner.bottom - inner.height / 4 > outer.bottom;

  if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
  if (scope.scrollWidth > scope.clientWidth) found.push("the dialog scrolls sideways");
  if (document.querySelector("[data-position]") && root.scrollHeight > root.clientHeight) {
    found.push("the table scrolls");
  }
  if (scope.matches("dialog")) {
    const [heading, frame] = [scope.querySelector("h2"), scope.getBoundingClientRect()];
    const { top, bottom } = heading.getBoundingClientRect();
    if (top < frame.top || bottom > frame.bottom) found.push("the heading is out of sight");
  }

  const nameOf = (control) => control.ariaLabel ?? control.textContent.trim();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const isScroller = (each) =>
    each.matches(".scroller, .more") && getComputedStyle(each).overflowY === "auto";
  /** What floats over a page or list that scrolls covers nothing for good. */
  const layerOf = (element) =>
    ancestors(element).find(
      (each) => each.matches("footer, .places, dialog .close") || isScroller(each),
    );
  const lettering = [];

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (!shown(node.parentElement)) continue;
    const box = node.parentElement.closest(".button, .words, .corner, .plate, .sheet, main");
    const layer = layerOf(node.parentElement);
    const size = Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
    if (size < 14 && /\p{L}/u.test(node.data) && !node.parentElement.closest(".spot"))
      found.push(`“${node.data}” is ${size} px`);
    const ellipsis = getComputedStyle(node.parentElement).textOverflow === "ellipsis";
    const cutAt = ellipsis ? node.parentElement.getBoundingClientRect().right : Infinity;
    for (const word of node.data.matchAll(/[\p{L}\p{M}]+|\d+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = [...range.getClientRects()];
      if (lines.some((line) => line.top > lines[0].top + lines[0].height / 2))
        found.push(`“${word}” is broken`);
      for (const { x, y, width, height } of lines) {
        const middle = new DOMRect(x, y + height / 4, Math.min(width, cutAt - x), height / 2);
        if (x >= cutAt) continue;
        lettering.push({ word: word[0], middle, holder: node.parentElement, layer });
      }
      const scrolls = ancestors(node.parentElement).some(isScroller);
      // A player's long name is cut short on purpose.
      const cut = ellipsis && node.data.includes("…");
      if (
        box &&
        !scrolls &&
        !cut &&
        lines.some((line) => outside(line, box.getBoundingClientRect()))
      ) {
        found.push(`“${word}” spills out`);
      }
    }
  }

  // A board is a drawing, whose numbers lie over its cups and pieces on purpose.
  const printed = lettering.filter(({ holder }) => !holder.closest(".layer, .spot, .cup"));
  for (const [index, one] of printed.entries()) {
    for (const other of printed.slice(index + 1)) {
      const apart = one.holder === other.holder || one.layer !== other.layer;
      // These pass, and have a ground of their own.
      const passing = [one, other].some(({ holder }) => holder.closest(".lost, .reactions"));
      if (!apart && !passing && overlap(one.middle, other.middle))
        found.push(`“${other.word}” lies over “${one.word}”`);
    }
  }

  for (const part of scope.querySelectorAll(".controls .risk")) {
    const [inner, outer] = [part, part.closest(".button")].map((each) =>
      each.getBoundingClientRect(),
    );
    const room = [
      inner.left - outer.left,
      outer.right - inner.right,
      inner.top - outer.top,
      outer.bottom - inner.bottom,
    ];
    if (Math.min(...room) < 2) found.push(`“${part.textContent}” crosses its button's border`);
  }

  // Pachisi's pieces are too small, which is why each move also has a button.
  for (const control of scope.querySelectorAll("button, a, input, textarea, summary")) {
    const box = control.getBoundingClientRect();
    const name = nameOf(control);
    if (!shown(control)) continue;
    if (Math.min(box.width, box.height) < 43.5)
      found.push(`“${name}” is ${box.width} by ${box.height}`);
    const typedIn = control.matches("textarea, input:read-write, input[readonly]");
    if (typedIn && Number.parseFloat(getComputedStyle(control).fontSize) < 16)
      found.push(`“${name}” has text so small that an iPhone would zoom`);

    const own = control.closest("label") ?? control;
    const isForeign = (element) =>
      !own.contains(element) && !element.contains(own) && layerOf(element) === layerOf(own);
    // A chart's slider is clear, and lies over its labels. A reaction passes over the far cups.
    const isMeant = (holder) =>
      control.type === "range" || (control.matches(".cup") && holder.closest(".reactions"));
    const word = printed.find(
      ({ holder, middle }) => isForeign(holder) && !isMeant(holder) && overlap(middle, box),
    );
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (word) found.push(`“${word.word}” covers “${name}”`);
    else if (top && isForeign(top) && !ancestors(control).some(isScroller))
      found.push(`${top.cloneNode().outerHTML} covers “${name}”`);

    const needed = control.matches(".cup, .controls *, [data-onward]");
    if (needed && outside(box, new DOMRect(0, 0, innerWidth, innerHeight)))
      found.push(`“${name}” is off screen`);
  }
  return found;
}

export async function* atEachSize(page, sizes) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    // Scripts hear of the new size with the next frame.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    yield `${width} by ${height}`;
  }
}
