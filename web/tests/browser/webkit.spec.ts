import { wordsIn } from "../catalogues";
import { test as base, expect, SERVER_ONLY } from "./fixtures";
import { misfits } from "./misfits";
import { NEXT_CONTROL } from "./playing";
import { WebKit } from "./webkit";

const { THINNAI_WEBKIT } = process.env;
const t = wordsIn("ta");

/** Runs in the page. WebDriver can add nothing before the app starts, as `paceTaps` must be. */
function watchAndPace() {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (message) => faults.push(`${message}`);
  let waited = 0;
  const get = () => performance.now() + 1000 * ++waited;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get });
}

const test = base.extend({
  safari: async ({ server, settings }, use) => {
    const webkit = new WebKit();
    try {
      await webkit.start(THINNAI_WEBKIT);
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

/** Waits for the last element that matches, and has the text if any is given. */
async function find(safari, selector, text = "") {
  const last = (selector, text) =>
    [...document.querySelectorAll(selector)].findLast((each) => each.textContent.includes(text));
  let found = null;
  const look = async () => (found = await safari.evaluate(last, selector, text));
  await expect.poll(look, { intervals: [5], message: `${selector} ${text}` }).toBeTruthy();
  return found;
}

const press = async (safari, selector, text) => safari.click(await find(safari, selector, text));

async function playToResult(safari) {
  await find(safari, NEXT_CONTROL);
  expect.soft(await safari.evaluate(misfits)).toEqual([]);
  const isLast = (control, words) => control.textContent.includes(words);
  for (;;) {
    const control = await find(safari, NEXT_CONTROL);
    if (await safari.evaluate(isLast, control, t("play-again"))) break;
    await safari.click(control);
  }
  return safari.evaluate(() =>
    [...document.querySelectorAll("dialog dd")].map((score) => Number(score.textContent)),
  );
}

async function openOptions(safari, game) {
  await safari.evaluate((game) => location.assign(`#/options/${game}`), game);
}

test("WebKit plays a whole game of each kind, in Tamil on a small phone", async ({ safari }) => {
  expect(await safari.evaluate(() => innerWidth)).toBe(320);
  await openOptions(safari, "pallanguzhi");
  await press(safari, "footer button");
  const [south, north] = await playToResult(safari);
  expect(south + north).toBe(84);

  await openOptions(safari, "pachisi");
  await safari.evaluate(
    (label) => label.click(),
    await find(safari, "label", t("option-length-short")),
  );
  await press(safari, "footer button");
  expect(await playToResult(safari)).toContain(4);
});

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

// The site has the same styles.
test(
  "WebKit marks the chosen language, and outlines a piece that can move",
  SERVER_ONLY,
  async ({ safari }) => {
    const chosen = await find(safari, '[lang="ta"][aria-pressed="true"]');
    const mark = (button) => getComputedStyle(button).textDecorationLine;
    expect.soft(await safari.evaluate(mark, chosen)).toBe("underline");

    await safari.resize(1200, 900);
    await openOptions(safari, "pachisi");
    await safari.evaluate(
      (field) => {
        field.value = "Y:0,0,0,14 R:0,0,0,0 B:0,0,0,0 G:0,0,0,0 Y throw=4";
        field.dispatchEvent(new Event("input"));
      },
      await find(safari, "details input"),
    );
    await press(safari, "footer button");
    const ring = await find(safari, ".movable");
    await expect
      .poll(async () => safari.evaluate(edgeShade, await safari.screenshot(), ring))
      .toBeLessThan(100);
  },
);
