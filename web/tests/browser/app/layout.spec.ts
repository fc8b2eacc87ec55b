import { wordsIn } from "../../catalogues";
import { expect, test } from "../../support/fixtures";
import { atEachSize, misfits } from "../../support/misfits";
import { boxOf, button, expectPosition, sitAt } from "../../support/playing";
import { MID_PACHISI, MID_PALLANGUZHI } from "../../support/tour";

/** One to four moves, with the longest words and the widest numbers. */
const CHOICES = [
  "Y:0,0,0,34 R:0,0,4,10 B:0,0,0,0 G:0,10,33,80 Y throw=4",
  "Y:0,0,22,32 R:0,0,4,19 B:0,0,0,0 G:0,10,33,80 Y throw=4",
  "Y:0,22,34,44 R:0,0,4,10 B:0,0,0,0 G:0,10,33,80 Y throw=4",
  "Y:22,34,44,68 R:0,0,4,10 B:0,0,0,0 G:0,10,33,80 Y throw=4",
  MID_PACHISI,
];
const SMALL = [
  [320, 568],
  [360, 640],
  [568, 320],
  [667, 375],
];

for (const language of ["en", "ta", "hi"]) {
  test.describe(`${language} on small screens`, () => {
    test.use({ locale: language, settings: { speed: "instant", preview: "on" } });
    const t = wordsIn(language);

    test("one to four moves fit their buttons, with their risks", async ({ page }) => {
      for (const [index, position] of CHOICES.entries()) {
        await sitAt(page, "standard", position, "Yrbg");
        await expect(page.locator(".move .risk")).toHaveCount(Math.min(index + 1, 4));
        for await (const size of atEachSize(page, SMALL))
          expect.soft(await page.evaluate(misfits), `${position} at ${size}`).toEqual([]);
      }
    });

    test("the round is in sight, and a lost line covers no control and moves no cup", async ({
      page,
      server,
    }) => {
      for (const seats of ["Sn", "SN?"]) {
        await sitAt(page, "traditional rounds=3", MID_PALLANGUZHI, seats);
        if (seats.includes("?")) await button(page, t("close")).click();
        const round = page.locator("header").getByText(t("round-of", { round: 2, rounds: 3 }));
        for await (const size of atEachSize(page, SMALL)) {
          await expect.soft(round, size).toBeInViewport({ ratio: 1 });
          expect.soft(await page.evaluate(misfits), size).toEqual([]);
        }
      }
      const before = await boxOf(page.locator(".setting"));
      await server.kill();
      await page.getByText(t("reconnecting")).waitFor();
      expect(await boxOf(page.locator(".setting"))).toEqual(before);
      for await (const size of atEachSize(page, SMALL))
        expect.soft(await page.evaluate(misfits), size).toEqual([]);

      await page.getByRole("link", { name: t("back") }).click();
      await boxOf(page.locator(".notice"));
      for await (const size of atEachSize(page, SMALL))
        expect.soft(await page.evaluate(misfits), `the first screen at ${size}`).toEqual([]);
    });
  });
}

test("a position's error is brought into view, and leaves its field clear", async ({ page }) => {
  await page.evaluate(() => location.assign("#/options/pachisi"));
  await page.locator("summary").click();
  const field = page.locator("details").getByRole("textbox");
  await field.fill("Y:0");
  for await (const size of atEachSize(page, SMALL)) {
    await field.evaluate((input) => input.scrollIntoView({ block: "end" }));
    await field.press("Enter");
    const problem = page.getByRole("alert");
    await expect(problem).toBeInViewport({ ratio: 0.99 });
    await expect(field).toBeInViewport({ ratio: 0.99 });
    expect.soft(await page.evaluate(misfits), size).toEqual([]);
  }
});

test("Decline never comes up where Throw was, and Throw never where Decline was", async ({
  page,
}) => {
  const sizes = [...SMALL, [390, 844], [768, 1024], [1440, 900]];
  async function places(position, name) {
    await sitAt(page, "standard", position, "Yrbg");
    const boxes = [];
    for await (const _ of atEachSize(page, sizes)) boxes.push(await boxOf(button(page, name)));
    return boxes;
  }
  const throws = await places(MID_PACHISI.replace(" throw=10", ""), "Throw");
  for (const position of CHOICES.slice(0, 4)) {
    for (const [index, decline] of (await places(position, "Decline")).entries()) {
      const gap = decline.x - (throws[index].x + throws[index].width);
      expect.soft(gap, `${position} at ${sizes[index]}`).toBeGreaterThan(8);
    }
  }
});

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
