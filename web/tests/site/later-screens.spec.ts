import { expect, test } from "../support/fixtures";
import { ready } from "../support/on-device";
import { goToPlace, link } from "../support/playing";

test("screens that were never opened are there with no network", async ({ page, server }) => {
  await ready(page);
  await server.kill();
  await goToPlace(page, "Learn");
  await link(page, /^Lesson:/)
    .first()
    .click();
  await expect(page.locator(".advised")).toBeVisible();
});
