import { wordsIn } from "../../catalogues";
import { test as base, expect, ON_SITE_TOO } from "../../support/fixtures";
import { misfits } from "../../support/misfits";
import { NEXT_CONTROL } from "../../support/playing";
import { WebDriver, watchAndPace } from "../../support/webdriver";

const { THINNAI_WEBKIT } = process.env;
const t = wordsIn("ta");

const test = base.extend({
  safari: async ({ server, settings }, use) => {
    const webkit = new WebDriver();
    try {
      await webkit.start(["xvfb-run", "--auto-servernum", THINNAI_WEBKIT]);
      await webkit.resize(320, 640);
      // The app is opened only once, since one that is left while fetching its code may reload itself.
      await webkit.goto(`${server.url}icon.svg`);
      await webkit.evaluate(
        (stored) => localStorage.setItem("thinnai.settings", stored),
        // A lone move that played itself would race the tap on it.
        JSON.stringify({ lone: "never", ...settings, language: "ta" }),
      );
      await webkit.goto(server.url);
      await webkit.evaluate(watchAndPace);
      await use(webkit);
      expect(await webkit.evaluate(() => window.faults)).toEqual([]);
    } finally {
      await webkit.stop();
    }
  },
});

test.skip(!THINNAI_WEBKIT, "WebKitGTK's driver is not installed");

async function playToResult(safari) {
  await safari.find(NEXT_CONTROL);
  expect.soft(await safari.evaluate(misfits)).toEqual([]);
  const isLast = (control, words) => control.textContent.includes(words);
  for (;;) {
    const control = await safari.find(NEXT_CONTROL);
    if (await safari.evaluate(isLast, control, t("play-again"))) break;
    await safari.click(control);
  }
  return safari.evaluate(() =>
    [...document.querySelectorAll("dialog dd")].map((score) => Number(score.textContent)),
  );
}

async function startAt(safari, game, position) {
  await safari.evaluate((game) => location.assign(`#/options/${game}`), game);
  const fill = (field, position) => {
    field.value = position;
    field.dispatchEvent(new Event("input"));
  };
  await safari.evaluate(fill, await safari.find("details input"), position);
  await safari.press("footer button");
}

test(
  "WebKit ends a game of each kind, in Tamil on a small phone",
  ON_SITE_TOO,
  async ({ safari }) => {
    expect(await safari.evaluate(() => innerWidth)).toBe(320);
    await startAt(safari, "pallanguzhi", "0,0,0,1,4,1,1/0,3,1,1,1,3,1 30,37 S");
    const [south, north] = await playToResult(safari);
    expect(south + north).toBe(84);

    await startAt(safari, "pachisi", "Y:70,84,84,84 R:70,84,84,84 B:74,84,84,84 G:74,84,84,84 Y");
    expect(await playToResult(safari)).toContain(8);
  },
);

/** Runs in the page: the lightest of the darkest shades on each of twelve rays, just outside a ring. */
async function edgeShade(png, ring) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const red = (bearing, radius) => {
    const spot = new DOMPoint(
      ring.cx.baseVal.value + radius * Math.cos(bearing),
      ring.cy.baseVal.value + radius * Math.sin(bearing),
    ).matrixTransform(ring.getScreenCTM());
    return canvas.getImageData(spot.x, spot.y, 1, 1).data[0];
  };
  const darkest = (_, ray) =>
    Math.min(...[4, 5, 6].map((out) => red((ray * Math.PI) / 6, ring.r.baseVal.value + out)));
  return Math.max(...Array.from({ length: 12 }, darkest));
}

test("WebKit marks the chosen language, and outlines a piece that can move", async ({ safari }) => {
  const chosen = await safari.find('[lang="ta"][aria-pressed="true"]');
  const mark = (button) => getComputedStyle(button).textDecorationLine;
  expect.soft(await safari.evaluate(mark, chosen)).toBe("underline");

  await safari.resize(1200, 900);
  await startAt(safari, "pachisi", "Y:0,0,0,14 R:0,0,0,0 B:0,0,0,0 G:0,0,0,0 Y throw=4");
  const ring = await safari.find(".movable");
  await expect
    .poll(async () => safari.evaluate(edgeShade, await safari.screenshot(), ring))
    .toBeLessThan(100);
});
