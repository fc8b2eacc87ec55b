import { expect, SIZES, test } from "../../support/fixtures";
import {
  button,
  expectPosition,
  playToResult,
  position,
  resultScores,
  sitAt,
  startWith,
} from "../../support/playing";

const LATE_PACHISI = "Y:59,74,84,84 R:66,80,84,84 B:70,84,84,84 G:61,78,84,84 Y";

test("Pallanguzhi, from the first screen to the result and again", async ({ page }) => {
  await startWith(page, "Pallanguzhi");
  await playToResult(page);
  const [south, north] = await resultScores(page);
  expect(south + north).toBe(84);
  await expectPosition(page, `0,0,0,0,0,0,0/0,0,0,0,0,0,0 ${south},${north} -`);

  await button(page, "Play again").click();
  // This time the computer starts.
  await expect(page.locator("main")).toHaveAttribute("data-position", / N\b/);
  await expect(page.locator(".headline")).toHaveText("Your turn");
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("a game in rounds goes through its last round to the result", async ({ page }) => {
    await sitAt(page, "traditional rounds=4", "1,0,0,5,0,0,0/0,2,0,0,0,0,0 26,50 S round=3", "SN");
    const pressed = await playToResult(page);
    expect(pressed.filter((text) => text === "Fill the cups")).toHaveLength(1);
    await expectPosition(page, / - round=4$/);
  });

  test("one person plays both colours of a side home, through a server restart", async ({
    page,
    server,
  }) => {
    const choices = { seats: { Black: "person" } };
    await startWith(page, "Pachisi", choices, `${LATE_PACHISI} throw=4`);
    const pending = await position(page);

    await server.kill();
    await expect(page.getByText("Waiting for a connection…")).toBeVisible();
    await server.start();
    await expect(page.getByText("Waiting for a connection…")).toBeHidden();
    await expectPosition(page, pending);
    await page.reload();
    await expectPosition(page, pending);

    await playToResult(page);
    expect(await resultScores(page)).toContain(8);
  });
});
