import { expect, SIZES, test } from "../../support/fixtures";
import {
  boxOf,
  button,
  caption,
  cup,
  expectPosition,
  headline,
  position,
  sitAt,
} from "../../support/playing";
import { doubleTap, tapsApart } from "../../support/taps";

const START = "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S";
const moves = (page) => page.locator(".log li");

test("a double tap undoes once, and leaves open the menu that it opened", async ({ page }) => {
  await sitAt(page, "standard", START, "SN");
  for (const made of [1, 2, 3]) {
    await page.locator(".playable").first().click();
    await expect(moves(page)).toHaveCount(made);
  }
  await doubleTap(button(page, "Undo"), () => expect(moves(page)).toHaveCount(2));
  await doubleTap(button(page, "Menu"), () => page.getByRole("dialog").waitFor());
  await button(page, "Close").click();
  await page.locator(".playable").first().click();
  await expect(moves(page)).toHaveCount(3);
});

test("twelve brisk taps on one spot all count", async ({ page }) => {
  await sitAt(page, "standard solo=2", "Y:2,3,4,5 B:2,3,4,5 Y", "YB");
  await page.evaluate(() => {
    window.counted = 0;
    document.querySelector(".controls").addEventListener("click", () => counted++);
  });
  const first = page.locator('.controls button[aria-disabled="false"]').first();
  const { x, y } = await boxOf(first);
  await tapsApart(page, 200, async () => {
    for (let taps = 0; taps < 12; taps++) {
      await first.waitFor();
      await page.mouse.click(x + 20, y + 15);
    }
  });
  await expect.poll(() => page.evaluate(() => window.counted)).toBe(12);
});

test.describe("with previews on", () => {
  test.use({ ...SIZES.phone, settings: { speed: "instant", preview: "on" } });

  test("a first tap previews on a slow line, and after an undo", async ({ page, server }) => {
    const held = [];
    let isSlow = true;
    await page.routeWebSocket(/ws$/, (socket) =>
      socket.connectToServer().onMessage((text) => {
        if (isSlow && text.includes('"previews"')) held.push(() => socket.send(text));
        else socket.send(text);
      }),
    );
    await page.goto(server.url);
    await sitAt(page, "standard", START, "Sn");
    await expect.poll(() => held.length).toBe(1);
    await cup(page, 4).tap();
    isSlow = false;
    held[0]();
    const preview = "Ends in Computer’s cup 3. It takes 8.";
    await expect(caption(page)).toHaveText(preview);
    await expectPosition(page, START);

    await cup(page, 4).tap();
    await expect(moves(page)).toHaveCount(2);
    await expect(headline(page)).toHaveText("Your turn");
    const later = await position(page);
    await cup(page, 2).tap();
    await expect(caption(page)).toContainText("Ends in");
    await expectPosition(page, later);
    await button(page, "Undo").tap();
    await expectPosition(page, START);
    await cup(page, 2).tap();
    await expect(caption(page)).toContainText("Ends in");
    await expectPosition(page, START);
  });
});

test("a hint that nobody waits for is cancelled", async ({ page, server }) => {
  const sent = [];
  await page.routeWebSocket(/ws$/, (socket) => {
    const host = socket.connectToServer();
    socket.onMessage((text) => {
      sent.push(JSON.parse(text));
      if (sent.at(-1).type !== "hint") host.send(text);
    });
  });
  await page.goto(server.url);
  await sitAt(page, "standard", START, "Sn");
  await button(page, "Hint").click();
  await cup(page, 4).click();
  const find = (kind) => sent.find(({ type }) => type === kind);
  await expect.poll(() => find("cancel")?.request ?? "none").toBe(find("hint").id);
});
