import { expectInStep, invite, playTogether, shownLink, sitDown } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import {
  button,
  expectPosition,
  headline,
  position,
  SHORT,
  sitAt,
  startWith,
} from "../../support/playing";

/** A device whose messages, in both directions, pass through `line.lets`. */
async function onPoorLine(device, line) {
  const page = await device();
  await page.clock.install();
  await page.routeWebSocket(/ws$/, (near) => {
    line.sockets = (line.sockets ?? 0) + 1;
    const [far, number] = [near.connectToServer(), line.sockets];
    near.onMessage((text) => line.lets(number) && far.send(text));
    far.onMessage((text) => line.lets(number) && near.send(text));
  });
  return page;
}

/** Lets the pages' time pass until something is so. */
async function eventually(pages, isSo) {
  const check = async () => {
    if (await isSo()) return true;
    await Promise.all(pages.map((page) => page.clock.fastForward(2000)));
    return false;
  };
  await expect.poll(check, { intervals: [50] }).toBe(true);
}

/** Lets time pass until each page shows so many moves. A page that is behind says "Your turn" too. */
async function expectMoves(pages, timed, count) {
  for (const page of pages) {
    await eventually(timed, async () => (await page.locator(".log li").count()) >= count);
  }
  await expectInStep(...pages);
  for (const page of pages) await expect(page.locator(".log li")).toHaveCount(count);
}

test("whichever message is lost, both screens agree again", async ({ device, server }) => {
  const line = { count: 0, lost: 0, lets: () => ++line.count !== line.lost };
  const pages = [await onPoorLine(device, line), await onPoorLine(device, line)];
  const [host, guest] = pages;
  const when = async (control) => {
    await eventually(pages, () => control.isVisible());
    await control.click();
  };

  for (const page of pages) await page.goto(server.url);
  for (let lost = 1; line.count >= line.lost; lost++) {
    line.lost = 0;
    await sitAt(host, "standard", undefined, "SN?");
    const link = await shownLink(host);
    await button(host, "Close").click();
    Object.assign(line, { count: 0, lost });

    await guest.goto(link);
    await when(button(guest, "Sit down and play"));
    for (const page of pages) await when(page.locator(".playable").first());
    await expectMoves(pages, pages, 2);
    await expect(headline(host)).toHaveText("Your turn");
  }
  expect(line.lost).toBeGreaterThan(15);
});

test("a line that dies without a word is noticed, and the move made on it arrives once", async ({
  page,
  device,
}) => {
  const line = { dead: 0, lets: (socket) => socket > line.dead };
  const guest = await onPoorLine(device, line);
  await guest.goto(await invite(page, "Pallanguzhi"));
  await sitDown(guest);
  await playTogether([page], 1);
  await expect(headline(guest)).toHaveText("Your turn");
  line.dead = line.sockets;
  await playTogether([guest], 1);
  await expectMoves([page, guest], [guest], 2);
  await expect(headline(page)).toHaveText("Your turn");
});

test("a restart between a throw and its move keeps the seats and the throw", async ({
  page,
  device,
  server,
}) => {
  const options = { ...SHORT, Sides: "Two colours", with: "Someone far away" };
  await startWith(page, "Pachisi", options, "Y:20,30 B:20,30 B");
  const guest = await sitDown(await device(await shownLink(page)));
  await playTogether([guest], 1);
  await expect(button(guest, "Decline")).toBeVisible();
  const thrown = await position(guest);

  await server.kill();
  await expect(page.getByText("Waiting for a connection…")).toBeVisible();
  await server.start();
  await guest.reload();
  await expect(page.getByText("Waiting for a connection…")).toBeHidden();
  for (const each of [page, guest]) await expectPosition(each, thrown);
  await playTogether([page, guest], 6);
  await expectInStep(page, guest);
});
