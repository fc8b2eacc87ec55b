import { resourceOf, wordsIn } from "../catalogues";
import { expect, test } from "./fixtures";
import { boxOf, button, expectPosition, sitAt } from "./playing";
import { MID_PACHISI, MID_PALLANGUZHI, TOURING, tour } from "./tour";

test.use(TOURING);

/** Runs in the page, and lists whatever does not fit. */
async function misfits() {
  await document.fonts.ready;
  const found = [];
  const root = document.documentElement;
  const scope = document.querySelector("dialog") ?? document.body;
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

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (!shown(node.parentElement)) continue;
    const box = node.parentElement.closest(".button, .words, .corner, .plate, .sheet, main");
    for (const word of node.data.matchAll(/[\p{L}\p{M}]+|\d+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = [...range.getClientRects()];
      if (lines.some((line) => line.top > lines[0].top + lines[0].height / 2))
        found.push(`“${word}” is broken`);
      const scrolls = node.parentElement.closest(".scroller");
      // A player's long name is cut short on purpose.
      const cut =
        getComputedStyle(node.parentElement).textOverflow === "ellipsis" && node.data.includes("…");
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

  // Pachisi's pieces are too small, which is why each move also has a button.
  for (const control of scope.querySelectorAll("button, a, input, summary")) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent.trim();
    if (!shown(control)) continue;
    if (Math.min(box.width, box.height) < 43.5)
      found.push(`“${name}” is ${box.width} by ${box.height}`);
    const needed = control.matches(".cup, .controls *, [data-onward]");
    if (needed && outside(box, new DOMRect(0, 0, innerWidth, innerHeight)))
      found.push(`“${name}” is off screen`);
  }
  return found;
}

const SCREENS = [
  ["en", 320, 568],
  ["ta", 320, 568],
  ["hi", 320, 568],
  ["ta", 390, 844],
  ["ta", 768, 1024],
  ["ta", 1440, 900],
  ["en", 844, 390],
  ["hi", 568, 320],
  // A 1280 by 720 window at 200% zoom.
  ["ta", 640, 360],
];

/** The messages that can stand under whose turn it is. */
const CAPTIONS =
  /^(prompt|captured|turn-end|round-end|note|again|news|illegal|refusal-(?!too-long|bad-name|bad-key|unknown-code|too-many)|other|already|undo-|two-|taken|wait|relay|refilling|cups-closing)/;

for (const [language, width, height] of SCREENS) {
  test.describe(`${language} at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, locale: `${language}-IN` });

    test("every screen fits, and so does everything that can be said", async ({ page }) => {
      const t = wordsIn(language);
      const name = t("name-player", { number: 2 });
      const colour = t("seat-R");
      const numbers = { shells: 24, score: 25, cup: 7, to: 63, needed: 25, step: 63, cowries: 6 };
      const args = {
        ...numbers,
        name,
        seconds: 2,
        victim: colour,
        colour,
        seat: colour,
        reason: t("illegal-one-short"),
      };
      const captions = resourceOf(language)
        .body.filter(({ id }) => CAPTIONS.test(id))
        .map(({ id }) => t(id, args));

      for await (const screen of tour(page, language)) {
        expect.soft(await page.evaluate(misfits), screen).toEqual([]);
        if (screen !== "pachisi" && screen !== "pallanguzhi") continue;
        const tooLong = await page.locator(".caption").evaluate((caption, texts) => {
          const [shown, box] = [caption.firstChild.data, caption.parentElement];
          const spilling = texts.filter((text) => {
            caption.firstChild.data = text;
            return caption.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 1;
          });
          caption.firstChild.data = shown;
          return spilling;
        }, captions);
        expect.soft(tooLong, screen).toEqual([]);
      }
    });
  });
}

test.describe("under a finger at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  const tap = async (page, name) => {
    const { x, y, width, height } = await boxOf(button(page, name));
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };

  for (const [piece, after] of [
    ["Yellow, step 4", "Y:6,80 B:0,0 B"],
    ["Yellow, step 80, returning", "Y:4,82 B:0,0 B"],
  ]) {
    test(`on a square with two pieces, “${piece}” can be chosen`, async ({ page }) => {
      await sitAt(page, "standard solo=2 pieces=2", "Y:4,80 B:0,0 Y throw=2", "YB");
      await tap(page, piece);
      await expectPosition(page, after);
    });
  }

  for (const [rules, start, seats, thing, why] of [
    [
      "standard pieces=2",
      "Y:0,30 R:0,50 B:0,0 G:0,0 Y throw=3",
      "Yrbg",
      "Yellow, waiting",
      "needs a grace",
    ],
    [
      "standard pieces=2",
      "Y:22,40 R:0,8 B:0,0 G:0,0 Y throw=3",
      "Yrbg",
      "Yellow, step 22",
      "holds the castle",
    ],
    ["standard", MID_PACHISI, "Yrbg", "Red, step 38, castle", "It is Yellow’s move."],
    [
      "standard pieces=2",
      "Y:0,30 R:0,0 B:0,0 G:0,0 Y",
      "Yrbg",
      "Yellow, step 30",
      "Throw the cowries first.",
    ],
    ["traditional", MID_PALLANGUZHI, "Sn", "your cup 1, empty", "Cup 1 is empty."],
    ["traditional", MID_PALLANGUZHI, "Sn", "Computer’s cup 1, 7 shells", "in the other row"],
  ]) {
    test(`touching “${thing}” says why it cannot move`, async ({ page }) => {
      await sitAt(page, rules, start, seats);
      await tap(page, thing);
      await expect(page.locator(".caption")).toContainText(why);
      await expect(page.getByRole("log")).toContainText(why);
      await expectPosition(page, start);
    });
  }
});
