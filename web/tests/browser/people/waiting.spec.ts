/** What spares people waiting: lone moves, finishing early, and a phone that calls them back. */

import { shownLink, sitDown } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import {
  button,
  caption,
  cup,
  expectPosition,
  fromMenu,
  move,
  resultScores,
  sitAt,
  stopClock,
  wordsOnPicture,
} from "../../support/playing";

const PAIR = "standard solo=2 pieces=2";
const LONE = "Y:20,84 B:0,0 Y throw=3";
const WON = "1,2,0,0,3,0,0/0,0,6,0,0,0,0 43,29 S";

test.describe("as a new device has it", () => {
  test.use({ settings: { speed: "instant", lone: undefined } });

  test("the only legal move plays itself, but not again once it is taken back", async ({
    page,
  }) => {
    const start = "0,0,1,0,0,0,0/1,1,1,1,1,1,1 38,38 S";
    await sitAt(page, "standard capture=own-row", start, "SN");
    await expectPosition(page, / N/);
    await stopClock(page);
    await button(page, "Undo").click();
    await expectPosition(page, start);
    await page.clock.runFor(5000);
    await button(page, /^Player 1’s cup 3,/).click();
    await expect(page.locator(".log li")).toHaveCount(1);
  });

  test("a move that was taken back still waits after a reload", async ({ page }) => {
    const start = "0,0,1,0,0,0,0/1,1,1,1,1,1,1 38,38 S";
    await sitAt(page, "standard capture=own-row", start, "SN");
    await expectPosition(page, / N/);
    await button(page, "Undo").click();
    await expectPosition(page, start);
    await page.reload();
    await button(page, "Menu").click();
    await expectPosition(page, start);
  });

  test("a move that may be declined waits, until the setting says otherwise", async ({ page }) => {
    await sitAt(page, `${PAIR} decline=no`, LONE, "YB");
    await expectPosition(page, "Y:23,84 B:0,0 B");
    await sitAt(page, PAIR, LONE, "YB");
    await fromMenu(page, "Settings");
    await expectPosition(page, LONE);
    await page.getByLabel("Even if I could decline").check();
    await expectPosition(page, "Y:23,84 B:0,0 B");
  });
});

test("over half the shells is said, and finishes the game with a tap, won or lost", async ({
  page,
}) => {
  for (const [start, said, title] of [
    [WON, "You have over half the shells", "You win!"],
    [WON.replace("43,29", "29,43"), "Parrot has over half the shells", "Parrot wins"],
  ]) {
    await sitAt(page, "standard", start, "Sn", "casual");
    await expect(caption(page)).toContainText(said);
    await button(page, "Finish").click();
    await expect(page.getByRole("dialog", { name: title })).toContainText("Finished early");
  }
});

test("after Finish, the result, the review and their pictures all say the same", async ({
  page,
}) => {
  const said = [
    "You win!",
    "You: 49 · Parrot: 35 shells, in store and row",
    "Finished early, with over half the shells won.",
  ];
  const pictured = [...said, "Pallanguzhi · Thinnai"];
  await sitAt(page, "standard", WON, "Sn", "casual");
  await button(page, "Finish").click();
  expect(await resultScores(page)).toEqual([49, 35]);
  await button(page, "Share").click();
  expect.soft(await wordsOnPicture(page)).toEqual(pictured);
  await page.goBack();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "Result" }).locator("> *")).toHaveText([
    said[0],
    said[2],
    said[1],
  ]);
  await button(page, "Share").click();
  expect(await wordsOnPicture(page)).toEqual(pictured);
});

test("between two devices, only whoever is beaten may finish", async ({ page, device }) => {
  await sitAt(page, "standard", WON, "SN?");
  const guest = await sitDown(await device(await shownLink(page)), "Meena");
  await expect(page.locator(".plate").first()).toContainText("Meena");
  await expect(button(page, "Finish")).toHaveCount(0);
  await button(guest, "Finish").click();
  await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
});

test.describe("at normal speed", () => {
  test.use({ settings: {} });

  test("someone who is all home is told so, and can go straight to the result", async ({
    page,
  }) => {
    await sitAt(page, "standard pieces=2", "Y:80,84 R:0,0 B:0,0 G:0,0 Y throw=4", "Yrbg");
    await stopClock(page);
    await move(page, 80, 84).click();
    await expect(button(page, "Skip")).toBeVisible();
    await page.clock.runFor(2000);
    await expect(caption(page)).toContainText("nothing left to do");
    await button(page, "Finish").click();
    await expect(page.getByRole("dialog")).toContainText("pieces home");
  });

  test("the phone vibrates for a capture and for one's turn, and stays awake until the game is put down", async ({
    page,
  }) => {
    await page.evaluate(() => {
      Object.assign(window, { buzzes: [], locks: 0 });
      navigator.vibrate = (pattern) => window.buzzes.push(pattern.length);
      navigator.wakeLock.request = async () => {
        window.locks++;
        return { release: () => window.locks-- };
      };
    });
    await stopClock(page);
    await sitAt(page, "standard", undefined, "Sn");
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
    await cup(page, 3).click();
    await expectPosition(page, /^(?!6,6,6,6,6,6,6).* S/);
    await page.clock.runFor(30_000);
    await expect.poll(() => page.evaluate(() => window.buzzes)).toEqual([3, 1]);
    await page.clock.fastForward("06:00");
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
  });
});
