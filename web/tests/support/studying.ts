import { expect } from "@playwright/test";
import { button, link, unfold } from "./playing";

export const lead = (page) => page.locator(".lead");
export const notice = (page) => page.locator(".board .notice");
export const expectStage = (page, expected) =>
  expect(page.locator("main")).toHaveAttribute("data-study", expected);
export const studied = (page) => page.locator("[data-study]").getAttribute("data-study");

/** Opens a finished game's review, and the check of its throws there. */
export async function throwCheck(page) {
  await link(page, "Review").click();
  return page.locator("summary", { hasText: /throws?/ });
}

export async function paste(page, server, record) {
  await page.goto(`${server.url}#/games`);
  await unfold(page, "Open a saved game");
  await page.getByRole("textbox").fill(record);
  await button(page, "Open").click();
}
