/** Playing under house rules. Choosing them is in ways.spec.ts. */

import { expect, SIZES, test } from "../../support/fixtures";
import {
  ask,
  button,
  caption,
  cup,
  expectPosition,
  fromMenu,
  goToPlace,
  link,
  move,
  playToResult,
  resultScores,
  SHORT,
  sitAt,
  startWith,
  takeLesson,
} from "../../support/playing";
import { throwCheck } from "../../support/studying";
import { CHOPAT, KASI_PANDI, MID_KASI } from "../../support/tour-house-rules";

test.use(SIZES.phone);

const top = async (control) => (await control.boundingBox()).y;

const rulesOf = async (page) => (await ask(page, { type: "list" })).tables[0].view.game.rules;

async function positionInWords(page) {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), "The position in words").click();
  return page.getByRole("dialog");
}

test("Ali Guli Mane starts from its card, and is played to a result", async ({ page }) => {
  await startWith(page, "Pallanguzhi", { way: "Ali Guli Mane" });
  await expectPosition(page, "5,5,5,5,5,5,5/5,5,5,5,5,5,5 0,0 S");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ali Guli Mane");
  await sitAt(page, await rulesOf(page), "0,0,0,1,4,1,1/0,3,1,1,1,3,1 23,30 S", "Sn");
  await playToResult(page);
  const [own, other] = await resultScores(page);
  expect(own + other).toBe(70);
});

test("Pachisi with Chopat's customs starts from its card, and is played to a result", async ({
  page,
}) => {
  const choices = { way: "Chopat style", ...SHORT };
  await startWith(page, "Pachisi", choices);
  await expect(page.getByRole("img", { name: "has yet to capture" })).toHaveCount(4);
  const late = "Y:70,84 R:70,84 B:70,84 G:70,84 Y captured=Y,R,B,G";
  await sitAt(page, await rulesOf(page), late, "Yrbg");
  await playToResult(page);
  expect(await resultScores(page)).toContain(2);
  await expect(await throwCheck(page)).toContainText(/throws checked: fair/);
  await expect(page.getByRole("rowheader", { name: "14", includeHidden: true })).toBeAttached();
});

test("a clockwise board is mirrored, and its kasis say who has claimed them", async ({ page }) => {
  await sitAt(page, KASI_PANDI, MID_KASI, "Sn");
  expect(await top(cup(page, 1))).toBeLessThan(await top(cup(page, 7)));
  await expect(cup(page, 4)).toHaveAccessibleName(
    "your cup 4, 11 shells, a kasi, claimed by: You and Computer",
  );
  await expect(page.locator("main .claim")).toHaveCount(3);
  await cup(page, 4).click({ force: true });
  await expect(caption(page)).toHaveText("Cup 4 is a kasi, which is never picked up.");
  await expect(await positionInWords(page)).toContainText("cup 4, is a kasi, claimed by: Computer");
});

test.describe("with previews", () => {
  test.use({ settings: { speed: "instant", preview: "on" } });

  test("a claim is foreseen", async ({ page }) => {
    await sitAt(page, "traditional kasi=yes", "1,1,0,7,2,1,2/1,2,1,5,1,2,1 24,23 S", "Sn");
    await expect(cup(page, 1)).toHaveAttribute("data-foreseen", "true");
    await cup(page, 1).tap();
    await expect(caption(page)).toHaveText("Ends in your cup 2. It claims a kasi.");
  });

  test("a hint takes the place of a preview", async ({ page }) => {
    await sitAt(page, "traditional", "1,0,1,1,2,1,1/0,8,1,1,0,0,2 33,32 S", "Sn");
    await expect(cup(page, 5)).toHaveAttribute("data-foreseen", "true");
    await cup(page, 5).tap();
    await expect(page.locator("main .mark.won")).toHaveText("+8");
    await button(page, "Hint").tap();
    await expect(caption(page)).toContainText("Best play");
    await expect(page.locator("main .mark.won")).toHaveCount(0);
  });
});

test("the card at a round's end says where each kasi went", async ({ page }) => {
  await sitAt(page, KASI_PANDI, "0,0,0,15,1,0,0/5,0,0,13,0,2,0 53,57 S claims=S,SN", "Sn");
  await cup(page, 5).click();
  expect(await resultScores(page)).toEqual([80, 66]);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "You +15, from a kasi with one claim.",
    "You +6, half of a kasi that both claimed (Computer’s cup 4).",
    "Computer +7, half of a kasi that both claimed (Computer’s cup 4).",
  ]);
});

test("a piece goes round again, and its capture takes the lock away", async ({ page }) => {
  await sitAt(page, CHOPAT, "Y:0,0,0,74 R:0,0,0,0 B:0,0,0,44 G:0,0,0,0 Y throw=4", "YRBG");
  const locks = page.getByRole("img", { name: "has yet to capture" });
  await expect(locks).toHaveCount(4);
  await expect(page.getByText("Decline")).toHaveCount(0);
  await expect(caption(page)).toHaveText("Move a piece by 4.");
  await move(page, 74, 10).click();
  await expectPosition(page, "Y:0,0,0,10 R:0,0,0,0 B:0,0,0,0 G:0,0,0,0 Y captured=Y");
  await expect(caption(page)).toHaveText("Yellow captured Black! The way home is open.");
  await expect(locks).toHaveCount(3);
  await expect(await positionInWords(page)).toContainText("waiting; has yet to capture.");
});

test("a finished colour moves its partner's piece", async ({ page }) => {
  const start = "Y:84,84 R:0,0 B:20,84 G:0,0 Y throw=3";
  await sitAt(page, "standard pieces=2 partner=throws", start, "YRBG");
  await expect(caption(page)).toHaveText("Move one of Black’s pieces by 3.");
  await button(page, "Black, step 20").press("Enter");
  await expectPosition(page, "Y:84,84 R:0,0 B:23,84 G:0,0 R");
});

test("the guide at a table follows its house rules", async ({ page }) => {
  await sitAt(page, KASI_PANDI, undefined, "Sn");
  await fromMenu(page, "How to play");
  const guide = page.getByRole("dialog");
  await expect(guide).toContainText(/own right.* follow, clockwise.*reaches six.*Claiming a kasi/s);
  const claim = guide.locator("section", { hasText: "Claiming a kasi" });
  await button(claim, "Show me").click();
  await expect(claim.getByRole("status")).toContainText("a claim on the kasi");
});

test("the lesson for Kasi leads on to a game of Kasi Pandi", async ({ page }) => {
  await goToPlace(page, "Learn");
  await link(page, /^Lesson: Kasi Pandi/).click();
  await takeLesson(page);
  await expectPosition(page, "12,12,12,1,12,12,12/12,12,12,1,12,12,12 0,0 S");
});

test("the page for Ludo players leads on to a quick game", async ({ page }) => {
  await goToPlace(page, "Learn");
  await link(page, /^Coming from Ludo/).click();
  await button(page, "Play a game").click();
  await expectPosition(page, /^Y:0,0\* R:0,0\*/);
  await expect(page.getByText("Decline")).toHaveCount(0);
});
