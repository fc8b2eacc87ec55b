import { expect } from "@playwright/test";
import { Bare } from "./bare";
import { button, fromMenu, position, startWith, unfold } from "./playing";

export const linkField = (page) => page.getByRole("textbox", { name: "Link", exact: true });
export const shownLink = (page) => linkField(page).inputValue();
export const seatRow = (page, seat) => page.locator(`[data-seat="${seat}"]`);

/** Starts a game from the first screen, and returns its invitation. */
export async function invite(host, game) {
  await startWith(host, game, { with: "Someone far away" });
  return shownLink(host);
}

/** Takes the only open seat, or else the one named. */
export async function sitDown(guest, name = "", seat = undefined) {
  if (name || seat) {
    await unfold(guest, /./);
    await guest.getByRole("textbox").fill(name);
  }
  await (seat ? seatRow(guest, seat) : guest.locator("form")).getByRole("button").first().click();
  await guest.locator("main[data-position]").waitFor();
  return guest;
}

/** A game of Pallanguzhi with a guest called Meena. */
export async function pairUp(host, device) {
  const link = await invite(host, "Pallanguzhi");
  const guest = await sitDown(await device(link), "Meena");
  await expect(host.getByRole("dialog")).toBeHidden();
  return { guest, link };
}

/** Follows a button of the list of players to its link. */
export async function linkBehind(page, name) {
  await page.locator("main[data-position]").waitFor();
  if (!(await page.getByRole("dialog").isVisible())) await fromMenu(page, "Players");
  await button(page, name).click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName(name);
  const link = await shownLink(page);
  await button(page, "Close").click();
  return link;
}

export async function expectInStep(...pages) {
  const positions = async () => new Set(await Promise.all(pages.map(position))).size;
  await expect.poll(positions).toBe(1);
}

const PLAYABLE = '.cup[aria-disabled="false"], .controls [aria-disabled="false"]';

/** Whoever can act presses something, up to so many times or until everyone has the result. */
export async function playTogether(pages, presses = Number.POSITIVE_INFINITY) {
  const each = (selector) => Promise.all(pages.map((page) => page.locator(selector).count()));
  for (let pressed = 0; pressed < presses; pressed++) {
    let [mover, over] = [-1, false];
    const ready = async () => {
      mover = (await each(PLAYABLE)).findIndex(Boolean);
      over = mover < 0 && (await each("dialog.crested")).every(Boolean);
      return mover >= 0 || over;
    };
    await expect.poll(ready, { intervals: [5] }).toBe(true);
    if (over) return;
    await pages[mover].locator(PLAYABLE).first().click();
  }
}

/** The same to the end, but with each page pressing its own buttons, which is far quicker. */
export async function playOut(pages) {
  const press = (selector) => setInterval(() => document.querySelector(selector)?.click(), 25);
  const timers = await Promise.all(pages.map((page) => page.evaluate(press, PLAYABLE)));
  for (const [index, page] of pages.entries()) {
    await button(page, "Play again").waitFor({ timeout: 0 });
    await page.evaluate((timer) => clearInterval(timer), timers[index]);
  }
}

/** Another device, with no page. `ask` gives a request's reply, and throws if it is a refusal. */
export function bareDevice(url) {
  const device = new Bare({ url });
  async function ask(request) {
    const reply = await device.ask(request);
    if (reply.refusal) throw new Error(JSON.stringify(reply));
    return reply;
  }
  return { ask, leave: () => device.close() };
}
