import { expect, test } from "../../support/fixtures";
import { button, card, goToPlace, headline, link, startWith } from "../../support/playing";

const LATER = /assets\/LaterScreens-.*\.js$/;

/** A context of its own, since the browser logs each file that it cannot fetch. */
async function openWithout(browser, server, route) {
  const page = await browser.newPage();
  await page.goto(server.url);
  await route(page);
  await goToPlace(page, "Learn");
  return page;
}

const lessons = (page) => link(page, /^Lesson:/);

test("a page from before an update, whose later screens have gone, loads afresh", async ({
  browser,
  server,
}) => {
  const page = await openWithout(browser, server, (page) =>
    page.route(LATER, (route) => route.fulfill({ status: 404 }), { times: 1 }),
  );
  await expect(lessons(page)).toHaveCount(4);
  await page.close();
});

test("with no connection a later screen says so, and can be tried again", async ({
  browser,
  server,
}) => {
  const page = await openWithout(browser, server, (page) => page.context().setOffline(true));
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await page.context().setOffline(false);
  await button(page, "Try again").click();
  await expect(lessons(page)).toHaveCount(4);
  await page.close();
});

test("a game's code is fetched when it is first played, and no other game's", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(request.url().match(/pa\w+(?=-.*\.js$)/) ?? [])),
  );
  await page.reload();
  await card(page, "Pallanguzhi").waitFor();
  expect(fetched).toEqual([]);
  await startWith(page, "Pallanguzhi");
  await expect(headline(page)).toHaveText("Your turn");
  expect(fetched).toEqual(["pallanguzhi"]);
});

test("a game whose code has gone in an update opens after loading afresh", async ({
  browser,
  server,
}) => {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.route(/pallanguzhi-.*\.js$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await startWith(page, "Pallanguzhi");
  await expect(headline(page)).toHaveText("Your turn");
  await page.close();
});
