import { pairUp } from "../../support/company";
import { expect, ON_SITE_TOO, test } from "../../support/fixtures";
import { button, caption, goToMove, move, sitAt, startWith } from "../../support/playing";
import { lead, paste } from "../../support/studying";

test("a hint marks the best move and gives a true reason", ON_SITE_TOO, async ({ page }) => {
  await sitAt(page, "standard", undefined, "Sn");
  await button(page, "Hint").click();
  await expect(caption(page)).toHaveText("Cup 4. It takes 8. Best play ends 10 ahead (proven).");
  await expect(page.locator(".advised")).toHaveAccessibleName(/^your cup 4,/);
  await sitAt(page, "standard solo=2 pieces=2", "Y:10,27 B:64,84 Y throw=3", "Yb");
  await button(page, "Hint").click();
  await expect(caption(page)).toHaveText("Take Black’s piece. It captures Black.");
});

test("in a game of rounds, a hint, a review and a ranking speak only of the round", async ({
  page,
  server,
}) => {
  const start = "0,0,0,1,4,1,1/0,3,1,1,1,3,1 30,37 S";
  await sitAt(page, "traditional", start, "Sn");
  await button(page, "Hint").click();
  await expect(caption(page)).toContainText("Best play ends the round");
  await paste(page, server, `Game: Pallanguzhi\nRules: traditional\nPosition: ${start}\n4`);
  await goToMove(page, 1);
  await expect(lead(page)).toContainText("this round");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /ends the round/);
  await button(page, "Rank the moves").click();
  await expect(page.locator("ol li").first()).toContainText("Best play ends the round");
});

test.describe("with previews on", () => {
  test.use({ settings: { speed: "instant", preview: "on" } });

  test(
    "each Pachisi move shows its chance of being hit, but not between people unless agreed",
    ON_SITE_TOO,
    async ({ page, device, server, onSite }) => {
      await sitAt(page, "standard solo=2 pieces=2", "Y:31,36 B:64,84 Y throw=2", "Yb");
      await expect(move(page, 31, 33)).toHaveAccessibleName(/36% chance of being hit/);
      await expect(move(page, 36, 38)).toHaveAccessibleName(/out of reach/);

      await page.goto(server.url);
      if (onSite) await sitAt(page, "standard", undefined, "SN");
      else await pairUp(page, device);
      await expect(button(page, "Hint")).toBeHidden();
      await page.goto(server.url);
      await startWith(page, "Pallanguzhi", {
        with: "Together here",
        "Hints and previews between people": "Allowed",
      });
      await expect(button(page, "Hint")).toBeVisible();
    },
  );
});
