import { OLDEST } from "../../../browsers";
import { features, isTooNew } from "../../compatibility/support";
import { playOut } from "../../support/company";
import { expect, ON_SITE_TOO, test } from "../../support/fixtures";
import { button, sitAt } from "../../support/playing";

/** Makes the browser ignorant of a word in the styles. */
async function forget(page, word) {
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(word, "$1unknown") });
  });
}

test.use({ serviceWorkers: "block" });

test(
  "a browser that is too old is told so in each language, whether or not the script runs",
  ON_SITE_TOO,
  async ({ page, server }) => {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Thinnai");
    await expect(page.locator("#old-browser")).toBeHidden();
    await forget(page, /()container-type/g);
    for (const scriptRuns of [true, false]) {
      if (!scriptRuns)
        await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
      await page.goto(server.url);
      for (const language of ["en", "ta", "hi"]) {
        const words = page.locator(`#old-browser [lang="${language}"]`);
        await expect(words).toBeInViewport();
        await expect(words).toContainText(`Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome}`);
      }
      await expect(page.locator("main")).toHaveCount(0);
    }
  },
);

test("without dvh, a table still fills the window", async ({ page }) => {
  await forget(page, /(\d)dvh/g);
  await page.reload();
  await sitAt(page, "standard", undefined, "Sn");
  await expect(page.locator("main")).toHaveCSS("height", `${page.viewportSize().height}px`);
});

// The linter reads our own code. This runs the libraries' too.
test(
  "both games and a review work with every newer built-in taken away",
  ON_SITE_TOO,
  async ({ page }) => {
    const members = Object.entries(features.javascript.builtins).flatMap(([owner, members]) =>
      Object.keys(members)
        .filter((name) => name !== owner && isTooNew(`javascript.builtins.${owner}.${name}`))
        .map((name) => [owner, name]),
    );
    await page.addInitScript((members) => {
      for (const [owner, name] of members) {
        delete window[owner]?.[name];
        delete window[owner]?.prototype?.[name];
      }
    }, members);
    await page.reload();
    expect(await page.evaluate(() => "toSorted" in [])).toBe(false);
    for (const [position, seats] of [
      ["Y:66,84,84,84 R:80,84,84,84 B:70,84,84,84 G:61,84,84,84 Y", "Yrbg"],
      ["0,0,0,1,4,1,1/0,3,1,1,1,3,1 30,37 S", "Sn"],
    ]) {
      await sitAt(page, "standard", position, seats);
      await playOut([page]);
    }
    await page.getByRole("link", { name: "Review" }).click();
    await expect(button(page, "Rank the moves")).toBeVisible();
  },
);
