import { LANGUAGES } from "../../../src/i18n/languages";
import { test as base, expect, SIZES } from "../../support/fixtures";
import { button, expectPosition, startWith } from "../../support/playing";
import { Server } from "../../support/server";

const NAME = `<b>Madurai & "Chennai"</b> திண்ணை club, Toronto`;
const RULES = "pallanguzhi:Traditional shells=5 rounds=2,pachisi:standard solo=2";

const test = base.extend({
  variables: async ({ browserName: _ }, use) =>
    use({ THINNAI_SITE_NAME: NAME, THINNAI_DEFAULT_LANGUAGE: "ta", THINNAI_DEFAULT_RULES: RULES }),
  server: async ({ variables }, use) => {
    const server = new Server("", variables);
    await server.start();
    await use(server);
    await server.remove();
  },
});
test.use(SIZES.phone);

const heading = (page) => page.getByRole("heading", { level: 1 });

test("a site's name, language and rules are a newcomer's, until they choose their own", async ({
  page,
  server,
}) => {
  await expect(heading(page)).toHaveText(NAME);
  await expect(page).toHaveTitle(NAME);
  await expect(page.locator("meta[property='og:title']")).toHaveAttribute("content", NAME);
  await expect(page.locator("html")).toHaveAttribute("lang", "ta");
  await button(page, "English").click();
  await page.reload();

  await startWith(page, "Pallanguzhi");
  await expectPosition(page, "5,5,5,5,5,5,5/5,5,5,5,5,5,5 0,0 S");
  await expect(page).toHaveTitle(`Pallanguzhi · ${NAME}`);
  await page.goto(server.url);
  await startWith(page, "Pachisi");
  await expectPosition(page, /^Y:\S+ B:\S+ [YB]/);

  await page.goto(`${server.url}#/rules/pallanguzhi/standard`);
  await button(page, "Always play this way").click();
  await expect(button(page, "Go back to this site’s game")).toBeVisible();
  await page.goto(server.url);
  await startWith(page, "Pallanguzhi");
  await expectPosition(page, "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S");
});

test("an installed page keeps the site's touches, and follows a change of them", async ({
  device,
  server,
  variables,
}) => {
  const page = await device(server.url, { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.kill();
  await page.reload();
  await expect(heading(page)).toHaveText(NAME);
  await expect(page.locator("html")).toHaveAttribute("lang", "ta");

  variables.THINNAI_SITE_NAME = "";
  await server.start();
  await expect(heading(page)).toHaveText("திண்ணை");
});

base("every language of the page can be a server's default", async () => {
  for (const code of Object.keys(LANGUAGES)) {
    const server = new Server(`--default-language ${code}`);
    await server.start();
    expect(await (await fetch(server.url)).text()).toContain(`&quot;${code}&quot;`);
    await server.remove();
  }
});
