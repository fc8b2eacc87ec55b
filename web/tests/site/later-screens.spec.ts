import { expect, test } from "../support/fixtures";
import { ready } from "../support/on-device";

test("screens that were never opened are there with no network", async ({ page, server }) => {
  await ready(page);
  await server.kill();
  await page.getByRole("link", { name: "Learn to play" }).click();
  await page.getByRole("link", { name: "Take the lesson" }).first().click();
  await expect(page.locator(".advised")).toBeVisible();
});
