import { expect } from "@playwright/test";
import { button } from "./playing";

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const lead = (page) => page.locator(".lead");
export const notice = (page) => page.locator(".board .notice");
export const expectStage = (page, expected) =>
  expect(page.locator("main")).toHaveAttribute("data-study", expected);
export const studied = (page) => page.locator("[data-study]").getAttribute("data-study");

export async function paste(page, server, record) {
  await page.goto(`${server.url}#/games`);
  await page.getByRole("textbox").fill(record);
  await button(page, "Open").click();
}
