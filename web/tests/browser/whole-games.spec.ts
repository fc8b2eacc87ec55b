import { expect, SERVER_ONLY, SIZES, test } from "./fixtures";
import {
  button,
  card,
  expectPosition,
  nextControl,
  playOnce,
  playToResult,
  position,
  resultScores,
  startWith,
} from "./playing";

const LATE_PACHISI = "Y:59,74,84,84 R:66,80,84,84 B:70,84,84,84 G:61,78,84,84 Y";

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);

    test("standard Pallanguzhi, from one tap to the result and again", async ({ page }) => {
      await button(card(page, "Pallanguzhi"), "Play").click();
      await playToResult(page);
      const [south, north] = await resultScores(page);
      expect(south + north).toBe(84);
      await expectPosition(page, `0,0,0,0,0,0,0/0,0,0,0,0,0,0 ${south},${north} -`);

      await button(page, "Play again").click();
      // This time the computer starts.
      await expect(page.locator("main")).toHaveAttribute("data-position", / N\b/);
      await expect(page.locator(".headline")).toHaveText("Your turn");
    });

    test("traditional Pallanguzhi over several rounds", async ({ page }) => {
      // Two people, because the computer varies its play and might end the game early.
      await startWith(page, "Pallanguzhi", {
        "Way of playing": "Pallanguzhi, in rounds",
        Length: "4 rounds",
        "Far row": "Person",
      });
      const pressed = await playToResult(page);
      expect(pressed.filter((text) => text === "Fill the cups")).toHaveLength(3);
      await expectPosition(page, / - round=4$/);
    });

    test("partnership Pachisi, holding both colours, from a late position", async ({ page }) => {
      await startWith(
        page,
        "Pachisi",
        { "People at this device play": "Both colours of a side" },
        LATE_PACHISI,
      );
      await playToResult(page);
      expect(await resultScores(page)).toContain(8);
    });
  });
}

test.describe("phone", () => {
  test.use(SIZES.phone);

  test(
    "partnership Pachisi in full, through a server restart",
    SERVER_ONLY,
    async ({ page, server }) => {
      await button(card(page, "Pachisi"), /^Play Classic/).click();
      for (let presses = 0; presses < 30; presses++) await playOnce(page);
      while (!(await nextControl(page).textContent()).includes(" to ")) await playOnce(page);
      const pending = await position(page);
      expect(pending).toContain("Y throw=");

      await server.kill();
      await expect(page.getByText("Reconnecting…")).toBeVisible();
      await server.start();
      await expect(page.getByText("Reconnecting…")).toBeHidden();
      await expectPosition(page, pending);
      await page.reload();
      await expectPosition(page, pending);

      await playToResult(page);
      expect(await resultScores(page)).toContain(8);
    },
  );
});
