import { expect, test } from "../../support/fixtures";
import {
  boxOf,
  button,
  caption,
  cup,
  expectPosition,
  fromMenu,
  headline,
  resultScores,
  sitAt,
  startWith,
  stopClock,
} from "../../support/playing";

const centre = async (locator) => {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
};

test("your row is at the bottom, from your left, even when the computer starts", async ({
  page,
}) => {
  await startWith(page, "Pallanguzhi", { "Who starts": "Far row" });
  await expectPosition(page, / N\b/);
  const [first, last] = [await centre(cup(page, 1)), await centre(cup(page, 7))];
  const next = await centre(button(page, /^Parrot’s cup 1,/));
  expect(first.x).toBeLessThan(last.x);
  expect(next.x).toBeCloseTo(last.x, 0);
  expect(next.y).toBeLessThan(last.y);
});

test("upright, the board stands on end, and a cup is larger than a store", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await sitAt(page, "standard", undefined, "Sn");
  const [first, last] = [await centre(cup(page, 1)), await centre(cup(page, 7))];
  const next = await centre(button(page, /^Computer’s cup 1,/));
  expect(first.y - last.y).toBeGreaterThan(6 * 70);
  expect(next.y).toBeCloseTo(last.y, 0);
  expect(next.x).toBeLessThan(last.x);
  const areas = await page
    .locator(".setting ellipse[stroke-width='4']")
    .evaluateAll((hollows) => hollows.map(({ rx, ry }) => rx.baseVal.value * ry.baseVal.value));
  expect(Math.max(...areas.slice(14))).toBeLessThan(areas[0]);
  expect(areas).toHaveLength(16);
});

test("round one device the board stays still and the mover's side lights up", async ({ page }) => {
  await startWith(page, "Pallanguzhi", { with: "Together here" });
  const fourth = button(page, /^Player 1’s cup 4,/);
  const before = await centre(fourth);
  await expect(page.locator(".plate.lit")).toContainText("Player 1");
  await fourth.click();
  await expect(headline(page)).toHaveText("Player 2’s turn");
  await expect(page.locator(".plate.lit")).toContainText("Player 2");
  await expect(page.getByRole("button", { name: /^Player 2’s cup/, disabled: false })).toHaveCount(
    7,
  );
  expect(await centre(fourth)).toEqual(before);
});

test("a capture is explained in the caption, and in the log after a reload", async ({ page }) => {
  await sitAt(page, "standard", "1,3,0,0,2,0,0/0,0,0,1,0,5,0 36,36 S", "SN");
  await button(page, /^Player 1’s cup 1,/).click();
  await expect(caption(page)).toContainText("Player 1 +4. Pasu!");
  await page.reload();
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("Player 1 +4. Pasu!");
});

test("the winner is named after a sweep that reverses the lead", async ({ page }) => {
  await sitAt(page, "standard", "0,0,0,0,0,0,1/0,0,9,0,0,0,0 40,34 S", "Sn");
  await cup(page, 7).click();
  await expect(page.getByRole("dialog", { name: "Computer wins" })).toBeVisible();
  expect(await resultScores(page)).toEqual([40, 44]);
});

test("a hundred quiet turns end the game, and it says so", async ({ page }) => {
  await sitAt(page, "standard", "1,0,0,0,0,0,0/1,0,0,0,0,0,0 42,40 S quiet=99", "Sn");
  await cup(page, 1).click();
  await expect(page.getByRole("dialog", { name: "You win!" })).toContainText(
    "No capture in 100 turns",
  );
});

test("a round's end waits to be seen, through a reload too, and the refill closes cups", async ({
  page,
}) => {
  await sitAt(page, "traditional", "1,0,0,5,0,0,0/0,2,0,0,0,0,0 26,50 S", "Sn");
  await cup(page, 1).click();
  await expect(page.getByRole("dialog", { name: "Round 1 is over" })).toContainText(
    "Fewer than four shells",
  );
  await page.reload();
  expect(await resultScores(page)).toEqual([32, 52]);
  await button(page, "Fill the cups").click();
  await expect(headline(page)).toHaveText("Your turn");
  await page.reload();
  await expect(headline(page)).toHaveText("Your turn");
  await expect(cup(page, 6)).toHaveAccessibleName("your cup 6, closed");
  await cup(page, 6).click({ force: true });
  await expect(caption(page)).toHaveText("Cup 6 is closed for this round.");
});

test.describe("at normal speed", () => {
  test.use({ settings: {} });

  /** Records the shells in the cups, stores and hand each time that the page changes. */
  const watchShells = (page) =>
    page.evaluate(() => {
      window.seen = [];
      const numbers = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => Number(each.textContent));
      const look = () =>
        window.seen.push({ cups: numbers(".numeral"), hand: numbers(".hand .count")[0] });
      new MutationObserver(look).observe(document.querySelector(".board"), {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });

  test("shells are sown one by one, counter-clockwise, and can be replayed", async ({ page }) => {
    await sitAt(page, "standard", "0,0,0,0,0,3,1/1,0,0,0,0,0,1 39,39 S", "SN");
    await stopClock(page);
    const sown = async (sow) => {
      await watchShells(page);
      await sow();
      await expect(button(page, "Skip")).toBeVisible();
      await page.clock.runFor(5000);
      await expect(button(page, "Skip")).toBeHidden();
      const seen = await page.evaluate(() => window.seen.filter(({ hand }) => hand !== undefined));
      return [...new Set(seen.map(({ cups, hand }) => `${cups.slice(5, 9)} with ${hand}`))];
    };
    const expected = ["0,1,1,0 with 3", "0,2,1,0 with 2", "0,2,2,0 with 1", "0,2,2,1 with 0"];
    expect(await sown(() => button(page, /^Player 1’s cup 6,/).click())).toEqual(expected);
    expect(await sown(() => fromMenu(page, "Replay"))).toEqual(expected);
  });
});
