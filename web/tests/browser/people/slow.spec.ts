/** Games that are played over days, by people whose pages are closed. */

import { wordsIn } from "../../catalogues";
import { invite, shownLink } from "../../support/company";
import { expect } from "../../support/fixtures";
import { Phone, test, WHOLE_BROWSER } from "../../support/notified";
import { button, headline, sitAt, unfold } from "../../support/playing";

test.use(WHOLE_BROWSER);

const CONTROL = '.cup[aria-disabled="false"], .controls .move[aria-disabled="false"]';
const RESULT = "dialog.crested";

const overviewOf = (page) =>
  page.evaluate(async () => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    socket.onopen = () => socket.send('{"id":"a","type":"overview"}');
    const { data } = await new Promise((resolve) => socket.addEventListener("message", resolve));
    socket.close();
    return JSON.parse(data).tables;
  });

/** Makes one move and closes the page, unless the turn comes straight back. Says whether the game is over. */
async function playTurn(page) {
  for (;;) {
    let view = null;
    const isSettled = async () => {
      view = (await overviewOf(page))[0]?.view;
      return !view || view.result !== null || view.waiting_for.length > 0;
    };
    await expect.poll(isSettled).toBe(true);
    if (!view || view.result) await page.locator(RESULT).waitFor();
    if (view?.call !== "turn") return page.close().then(() => !view || view.result !== null);
    await page.locator(CONTROL).first().click();
    await expect.poll(async () => (await overviewOf(page))[0]?.view.version).not.toBe(view.version);
  }
}

async function turnOnNotifications(page, t) {
  await page.goto(new URL("#/settings", page.url()).href);
  await button(page, t("notify-me")).click();
  await expect(page.getByText(t("notify-are-on"))).toBeVisible();
}

for (const [game, start, seats] of [
  ["pallanguzhi", ["standard", "0,0,0,1,4,1,1/0,3,1,1,1,3,1 30,37 S"], "SN?"],
  ["pachisi", ["standard solo=3 pieces=2 decline=no", "Y:51,55 R:55,60 B:50,60 Y"], "YR?b"],
]) {
  test(`a slow game of ${game}, with both pages closed between moves`, async ({
    device,
    server,
    pushes,
  }) => {
    const [en, ta] = [wordsIn("en"), wordsIn("ta")];
    const ravi = await Phone.of("ravi", { device, server, pushes });
    const meena = await Phone.of("meena", { device, server, pushes }, { locale: "ta-IN" });
    const host = await ravi.open();
    await turnOnNotifications(host, en);
    await sitAt(host, ...start, seats, "casual");
    await host.getByLabel("For days").check();
    await expect(host.getByText(en("pace-days-hint"))).toBeVisible();
    const link = await shownLink(host);
    await host.close();

    const guest = await meena.open();
    await turnOnNotifications(guest, ta);
    await guest.goto(link);
    await expect(guest.getByText(ta("news-slow"))).toBeVisible();
    await unfold(guest, /./);
    await guest.getByRole("textbox").fill("Meena");
    await button(guest, ta("sit-down")).click();
    await expect.poll(async () => (await overviewOf(guest))[0]?.view.call).toBeNull();
    await guest.close();

    const told = new Set();
    for (const playing = new Set([ravi, meena]); playing.size > 0; ) {
      const called = () => [...playing].find((phone) => phone.hasNews);
      await expect.poll(() => Boolean(called())).toBe(true);
      const phone = called();
      await phone.receive();
      told.add((await phone.shown())[0]);
      if (await playTurn(await phone.tap())) playing.delete(phone);
    }
    const [title, tamil] = [`Meena · ${en(`game-${game}`)}`, ta(`game-${game}`)];
    expect([...told]).toContain(`${tamil}: ${ta("push-turn")}`);
    expect([...told].filter((words) => words.startsWith(title)).length).toBeGreaterThan(0);
  });
}

test("notifications are offered only once a slow game waits, and every push shows one", async ({
  device,
  server,
  pushes,
}) => {
  const phone = await Phone.of("ravi", { device, server, pushes });
  const page = await phone.open();
  await invite(page, "Pallanguzhi");
  await page.getByLabel("For days").check();
  await button(page, "Close").click();
  await expect(headline(page)).toHaveText("Your turn");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.locator(CONTROL).first().click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("You can close this page");
  await button(page, "Tell me when it is my turn").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  const table = page.url().split("/").at(-1);
  const said = (cause) => JSON.stringify({ table, language: "en", game: "pallanguzhi", cause });
  for (const [data, shown] of [
    [said("turn"), ["Pallanguzhi: It is your turn."]],
    [said("from-a-later-release"), ["Pallanguzhi: Something is waiting for you."]],
    [
      "not JSON",
      ["Pallanguzhi: Something is waiting for you.", "Thinnai: Something is waiting for you."],
    ],
  ]) {
    await phone.deliver(data);
    await expect.poll(async () => (await phone.shown()).sort()).toEqual(shown);
  }
});

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1";

test("where notifications cannot work, the page says why and keeps Remind", async ({
  device,
  server,
}) => {
  for (const [url, options, words] of [
    [server.plainUrl, {}, /not HTTPS/],
    [server.url, { userAgent: IPHONE }, /Add to Home Screen/],
  ]) {
    const page = await device(url, options);
    const link = await invite(page, "Pallanguzhi");
    await page.getByLabel("For days").check();
    const guest = await device(link);
    await button(guest, "Sit down and play").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await guest.close();
    await page.locator(CONTROL).first().click();
    await expect(page.getByRole("dialog")).toContainText(words);
    await button(page, "Got it").click();
    await expect(button(page, "Remind")).toBeVisible();
  }
});
