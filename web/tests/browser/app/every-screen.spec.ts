/** The tours. Between them they cover each size, theme, language and platform. */

import axe from "axe-core";
import { resourceOf, wordsIn } from "../../catalogues";
import { expect, ON_SITE_ONLY, test } from "../../support/fixtures";
import { atEachSize, misfits } from "../../support/misfits";
import { TOURING, tour } from "../../support/tour";

test.use(TOURING);

/** A screen is reached at the first size, and is measured at each. 640 by 360 is 1280 by 720 at 200%. */
const TOURS = [
  { locale: "ta-LK", colorScheme: "dark", sizes: ["320x568", "640x360"], hasTouch: true },
  { locale: "hi", colorScheme: "light", sizes: ["320x568", "568x320"], hasTouch: true },
  { locale: "en-IN", colorScheme: "dark", sizes: ["844x390", "320x568"] },
  { locale: "ta-IN", colorScheme: "light", sizes: ["1440x900", "768x1024", "390x844"] },
  { locale: "hi-IN", colorScheme: "dark", sizes: ["1440x900"], where: ON_SITE_ONLY },
];

/** The messages that can stand under whose turn it is. */
const CAPTIONS =
  /^(sure-win|nothing-left|prompt|captured|turn-end|round-end|note|again|news|illegal|refusal-(?!too-long|bad-name|bad-key|unknown-code|too-many|sole-organiser|entrants-device)|other|already|undo-|two-|taken|wait|relay|refilling|cups-closing)/;

function longestCaptions(language) {
  const t = wordsIn(language);
  const [name, colour] = [t("name-player", { number: 2 }), t("seat-R")];
  const args = {
    ...{ shells: 24, score: 25, cup: 7, to: 63, needed: 25, step: 63, cowries: 6 },
    ...{ seconds: 2, most: 500, pasu: 4, cups: 6, turns: 12 },
    ...{ name, victim: colour, colour, seat: colour },
    which: t("cup-of", { name, cup: 4 }),
    gains: `${name} +24, ${name} +24`,
    reason: t("illegal-one-short"),
  };
  const { body } = resourceOf(language);
  return body.filter(({ id }) => CAPTIONS.test(id)).map(({ id }) => t(id, args));
}

/** Runs in the page. */
function spilling(caption, texts) {
  const [shown, box] = [caption.firstChild.data, caption.parentElement];
  const found = texts.filter((text) => {
    caption.firstChild.data = text;
    return caption.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 1;
  });
  caption.firstChild.data = shown;
  return found;
}

/** Runs in the page. */
async function barriers() {
  const { violations } = await window.axe.run({
    preload: false,
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Leaves out the picker's own name for English, notation, links, flags and the browser's name. */
async function englishOn(page) {
  const words = (await page.locator("body").ariaSnapshot()).match(/"[^"\n]*"|(?<=: )[^"\n]*$/gm);
  return words
    .join(" ")
    .replace(/(http:|#\/)\S*|thinnai serve|--[a-z-]+|[0-9a-f]{8}|English|Linux · Chrome|\/url/g, "")
    .match(/[a-z]{3,}/g);
}

for (const { sizes: written, where = {}, ...options } of TOURS) {
  const language = options.locale.slice(0, 2);
  const sizes = written.map((size) => size.split("x").map(Number));
  const viewport = { width: sizes[0][0], height: sizes[0][1] };

  test.describe(`${options.locale}, ${options.colorScheme}, ${written.join(" and ")}`, () => {
    test.use({ ...options, viewport });

    test("every screen fits, passes axe, and is in its language", where, async ({ page }) => {
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await page.evaluate(axe.source);
      for await (const screen of tour(page, language)) {
        expect.soft(await page.evaluate(barriers), screen).toEqual([]);
        // A record is in English, and so are the books that the history names.
        if (language !== "en" && screen !== "save" && screen !== "history")
          expect.soft(await englishOn(page), screen).toBeNull();
        if (screen === "pachisi-options") {
          const refusal = wordsIn(language)("position-wrong-colours", { expected: "Y R B G" });
          await expect(page.getByRole("alert")).toHaveText(refusal);
        }
        for await (const size of atEachSize(page, sizes)) {
          // Only at the end of this page does its button float over nothing.
          if (/set-up/.test(screen))
            await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
          expect.soft(await page.evaluate(misfits), `${screen} at ${size}`).toEqual([]);
          if (screen !== "pachisi" && screen !== "pallanguzhi") continue;
          const found = await page
            .locator(".caption")
            .evaluate(spilling, longestCaptions(language));
          expect.soft(found, `${screen} at ${size}`).toEqual([]);
        }
        await page.setViewportSize(viewport);
      }
    });
  });
}
