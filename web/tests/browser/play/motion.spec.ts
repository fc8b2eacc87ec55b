import { expect, test } from "../../support/fixtures";
import {
  boxOf,
  button,
  caption,
  cup,
  expectPosition,
  fromMenu,
  headline,
  sitAt,
  stopClock,
} from "../../support/playing";
import { tapsApart } from "../../support/taps";

test.use({ settings: {} });

const ENDLESS = "1,0,1,3,1,0,1/0,5,0,3,0,1,0 42,26 S";
const lift = (page, number) => button(page, new RegExp(`^Player 1’s cup ${number},`));

/** Presses a control, then moves the page's stopped clock on. */
async function playFor(page, control, ms) {
  await control.click();
  await expect(button(page, "Skip")).toBeVisible();
  await page.clock.runFor(ms);
}

/** Starts recording the class and text of each element that is added to match a selector. */
const watch = (page, selector) =>
  page.evaluate((selector) => {
    const seen = new Set();
    window.appeared = [];
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(selector)) {
        if (!seen.has(element))
          window.appeared.push(`${element.classList[2]} ${element.textContent.trim()}`.trim());
        seen.add(element);
      }
    }).observe(document.body, { subtree: true, childList: true });
  }, selector);

test("a lift, a relay, a capture and the turn's end each look different", async ({ page }) => {
  await sitAt(page, "standard", "1,3,0,0,2,0,0/0,0,0,1,0,5,0 36,36 S", "SN");
  await stopClock(page);
  await watch(page, ".ring");
  await playFor(page, lift(page, 1), 15_000);
  await expect
    .poll(() => page.evaluate(() => window.appeared))
    .toEqual(["lift", "drop", "taken Pasu!", "relay", "drop", "drop", "stop"]);
  await expect(page.locator(".mark.won")).toHaveText("+4");
  for (const [kind, number] of Object.entries({ first: 1, won: 2, last: 7 })) {
    const [mark, cup] = [
      await boxOf(page.locator(`.mark.${kind}`)),
      await boxOf(lift(page, number)),
    ];
    expect(mark.x + mark.width / 2).toBeCloseTo(cup.x + cup.width / 2, 0);
  }
});

test("every four made in passing gets its own call", async ({ page }) => {
  await sitAt(page, "traditional", "3,3,3,3,0,0,0/5,0,0,0,0,0,1 33,33 S", "SN");
  await stopClock(page);
  await watch(page, ".ring.taken");
  await playFor(page, lift(page, 1), 15_000);
  await expect
    .poll(() => page.evaluate(() => window.appeared))
    .toEqual(Array(3).fill("taken Pasu!"));
});

test.describe("at slow speed", () => {
  test.use({ settings: { speed: "slow" } });

  test("the thousand-lift relay is scheduled to end within 15 seconds", async ({ page }) => {
    await sitAt(page, "standard", ENDLESS, "SN");
    await stopClock(page);
    await playFor(page, lift(page, 4), 8000);
    await expect(page.locator(".hand")).toHaveCount(1);
    await page.clock.runFor(7000);
    await expect(headline(page)).toHaveText("Player 2’s turn");
  });
});

test("an endless relay can be skipped", async ({ page }) => {
  await sitAt(page, "standard", ENDLESS, "SN");
  await stopClock(page);
  await playFor(page, lift(page, 4), 500);
  await button(page, "Skip").click();
  await expect(button(page, "Player 2’s cup 2, 4 shells")).toBeEnabled();
});

test("a hidden tab catches up at once", async ({ page }) => {
  await sitAt(page, "standard", undefined, "Sn");
  await stopClock(page);
  await playFor(page, cup(page, 4), 500);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(page.locator(".log li")).toHaveCount(2);
});

test("a piece hops square by square, and its victim goes back", async ({ page }) => {
  await sitAt(page, "standard solo=2 pieces=2", "Y:0,26 B:0,64 Y throw=4", "YB");
  await stopClock(page);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.hops = [];
    Element.prototype.animate = function (frames, ms) {
      if (frames[0]?.translate) window.hops.push(frames.length / 2);
      return animate.call(this, frames, ms);
    };
  });
  await playFor(page, button(page, /^Take/), 600);
  await expect(caption(page)).toHaveText("Yellow captured Black!");
  await expect(page.locator(".corner.lit .glad, .corner:not(.lit) .sorry")).toHaveCount(2);
  await page.clock.runFor(1000);
  await expect(button(page, "Black, waiting, 2 pieces")).toBeVisible();
  expect(await page.evaluate(() => window.hops)).toEqual([4, 1]);
  await expect(page.locator(".trail, .hit")).toHaveCount(2);
});

for (const [speed, overlaps] of [
  ["normal", true],
  ["slow", false],
]) {
  test.describe(`at ${speed} speed`, () => {
    test.use({ settings: { speed } });

    test(`the next throw ${overlaps ? "need not wait" : "waits"} for a piece to land`, async ({
      page,
    }) => {
      await sitAt(page, "standard solo=2 pieces=2", "Y:0,26 B:0,0 Y throw=4", "YB");
      await stopClock(page);
      await playFor(page, button(page, /^Move the piece/), 100);
      await expect(button(page, "Throw")).toBeEnabled({ enabled: overlaps });
    });
  });
}

test("after a grace, a double tap on the move does not throw", async ({ page }) => {
  await sitAt(page, "standard solo=2 pieces=2", "Y:20,84 B:0,0 Y throw=10", "YB");
  const { x, y } = await boxOf(button(page, / 20 to /));
  await page.mouse.click(x + 20, y + 20);
  await expect(button(page, "Throw")).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(button(page, "Throw")).toBeEnabled();
  await page.reload();
  await expectPosition(page, "Y:30,84 B:0,0 Y");
});

test("an impatient second tap on Throw neither declines nor chooses a move", async ({ page }) => {
  await sitAt(page, "standard solo=2 pieces=2", "Y:20,30 B:0,0 Y", "YB");
  await stopClock(page);
  const { x, y, width, height } = await boxOf(button(page, "Throw"));
  const tap = () => page.mouse.click(x + width - 10, y + height / 4);
  await tap();
  await expect(button(page, "Skip")).toBeVisible();
  await page.clock.fastForward(1500);
  await page.clock.runFor(2000);
  await expect(button(page, "Decline")).toBeVisible();
  await tapsApart(page, 850, tap);
  await page.locator(".move").last().click();
  await expectPosition(page, /^Y:20,(?!30)/);
});

test("throwing can be left to the page", async ({ page }) => {
  await sitAt(page, "standard solo=2 pieces=2", "Y:20,30 B:0,0 Y", "Yb");
  await fromMenu(page, "Settings");
  await page.getByLabel("Automatic").check();
  await button(page, "Close").click();
  await expect(button(page, "Decline")).toBeVisible();
  await expectPosition(page, /^Y:20,30 B:0,0 Y throw=/);
});

test.describe("with automatic throwing at instant speed", () => {
  test.use({ settings: { speed: "instant", throwing: "auto" } });

  const CHOOSING = "Y:20,30 B:10,40 Y throw=2";

  test("there is time to undo between people", async ({ page }) => {
    await sitAt(page, "standard solo=2 pieces=2", CHOOSING, "YB");
    await stopClock(page);
    await button(page, / 20 to /).click();
    await expect(button(page, "Throw")).toBeEnabled();
    await page.clock.runFor(2900);
    await button(page, "Undo").click();
    await expectPosition(page, CHOOSING);

    await button(page, "Decline").click();
    await expect(button(page, "Throw")).toBeEnabled();
    await page.clock.runFor(3000);
    await expectPosition(page, /B throw=/);
  });

  test("there is no wait against the computer, where a throw can be undone", async ({ page }) => {
    await sitAt(page, "standard solo=2 pieces=2", "Y:20,30 B:10,40 Y throw=10", "Yb");
    await stopClock(page);
    await button(page, / 20 to /).click();
    await expect(button(page, "Throw")).toBeEnabled();
    await page.clock.runFor(1);
    await expectPosition(page, /^Y:30,30 .* throw=/);
  });
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("the counts still change in turn, but nothing travels", async ({ page }) => {
    await sitAt(page, "standard", undefined, "SN");
    await stopClock(page);
    await playFor(page, lift(page, 4), 400);
    await expect(page.locator(".hand .count")).toHaveText("5");
    await expect(page.locator(".hand")).toHaveCSS("transition-duration", "0s");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test("moves make sounds until muted, and the mute is remembered", async ({ page }) => {
  const notesOfAMove = async () => {
    await page.evaluate(() => {
      window.notes = 0;
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
    });
    // The first touch wakes the audio, which takes the browser a moment.
    await fromMenu(page, "How to play");
    await button(page, "Close").click();
    await expect.poll(() => page.evaluate(() => window.audio?.state)).not.toBe("suspended");
    await lift(page, 1).click();
    await expect(headline(page)).toHaveText("Player 2’s turn");
    return page.evaluate(() => window.notes);
  };
  await sitAt(page, "standard", "1,0,0,0,0,0,2/1,0,0,0,0,5,0 37,38 S", "SN");
  expect(await notesOfAMove()).toBeGreaterThan(0);

  await button(page, "Undo").click();
  await expect(caption(page)).toHaveText("The move was taken back.");
  await fromMenu(page, "Settings");
  await page.getByLabel("Muted").check();
  await page.reload();
  expect(await notesOfAMove()).toBe(0);
});

test("counters and lighting are this device's own choice", async ({ page }) => {
  await sitAt(page, "standard", undefined, "SN");
  await fromMenu(page, "Settings");
  await page.getByLabel("Manjadi seeds").check();
  await page.getByLabel("Lamplight").check();
  await page.reload();
  await expect(page.locator('.board use[href^="#manjadi"]')).toHaveCount(84);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(29, 13, 9)");
});

test("a touch during a move is answered, and then makes way for the move", async ({ page }) => {
  await sitAt(page, "standard", undefined, "SN");
  await stopClock(page);
  await playFor(page, lift(page, 4), 100);
  await lift(page, 1).click({ force: true });
  await expect(caption(page)).toHaveText("Wait for this move to finish.");
  await page.clock.runFor(1500);
  await expect(caption(page)).not.toContainText("Wait");
});

test("undo need not wait for the move to finish", async ({ page }) => {
  await sitAt(page, "standard", undefined, "SN");
  await stopClock(page);
  await playFor(page, lift(page, 4), 100);
  await button(page, "Undo").click();
  await expect(caption(page)).toHaveText("The move was taken back.");
  await expect(lift(page, 4)).toHaveAccessibleName("Player 1’s cup 4, 6 shells");
});

test("a skip stops at a round's end, and the next round is shown", async ({ page }) => {
  await stopClock(page);
  await sitAt(page, "traditional", "0,2,0,0,0,0,0/1,0,0,5,0,0,0 50,26 N", "Sn");
  await button(page, "Skip").click();
  await button(page, "Fill the cups").click();
  await expectPosition(page, / S round=2/);
  await page.clock.runFor(3400);
  await expect(page.locator(".hand")).toHaveCount(1);
});
