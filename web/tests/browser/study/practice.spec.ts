import { askEngine } from "../../engine";
import { Bare } from "../../support/bare";
import { expect, ON_SITE_TOO, test } from "../../support/fixtures";
import {
  ask,
  button,
  cup,
  expectLevel,
  goToPlace,
  link,
  resign,
  secretOf,
  sitAt,
  unfold,
} from "../../support/playing";
import { expectStage, lead, studied } from "../../support/studying";

/** The site's service starts again with its page. */
async function restart(page, server, onSite) {
  await page.goto("about:blank");
  if (!onSite) {
    await server.kill();
    await server.start();
  }
  await page.goto(`${server.url}#/learn`);
}

function bestAt(game, position, rules) {
  const { values } = askEngine({ game, rules, position, analyse: true });
  return Object.keys(values).sort((a, b) => values[b] - values[a])[0];
}

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Asia/Kolkata" });

  test("a streak is kept over three days, by the player's own midnight", async ({
    page,
    server,
  }) => {
    // The first two are on one day at Greenwich.
    const times = ["2030-03-01T23:50+05:30", "2030-03-02T00:10+05:30", "2030-03-03T12:00+05:30"];
    const daily = page.getByRole("link", { name: /^Today’s puzzle/ });
    const seen = new Set();
    for (const [day, time] of times.entries()) {
      await page.clock.setFixedTime(time);
      await page.goto(`${server.url}#/learn`);
      await daily.click();
      await expect(lead(page).getByRole("heading")).toHaveText("Medium");
      const position = await studied(page);
      seen.add(position);
      await cup(page, bestAt("pallanguzhi", position)).click();
      await expect(lead(page)).toContainText(new RegExp(`Solved!.*${day + 1} days? in a row`, "s"));
    }
    expect(seen.size).toBe(3);
    await page.reload();
    await expect(lead(page)).toContainText("You have solved this one");
    await page.goto(`${server.url}#/learn`);
    await expect(daily).toHaveAccessibleName("Today’s puzzle 3 days in a row Done");
    await page.clock.setFixedTime("2030-03-05T00:10+05:30");
    await goToPlace(page, "Learn", "Practice");
    await expect(page.getByText("Puzzles solved: 3")).toBeVisible();
    await expect(page.getByText("By your results so far: Medium.")).toBeVisible();
    await link(page, "Back").click();
    await expect(daily).toHaveAccessibleName("Today’s puzzle A new one each day.");
  });

  test("the daily puzzle keeps the streak from its shared link, on its own day only", async ({
    page,
    server,
  }) => {
    const daily = page.getByRole("link", { name: /^Today’s puzzle/ });
    const shared = [];
    for (const day of ["2030-03-01", "2030-03-02"]) {
      await page.clock.setFixedTime(`${day}T12:00+05:30`);
      await page.goto(`${server.url}#/learn`);
      await daily.click();
      await button(page, "Share this puzzle").click();
      shared.push(await page.getByRole("dialog").getByRole("textbox").inputValue());
    }
    for (const [index, streak] of [" A new one each day.", " 1 day in a row Done"].entries()) {
      await page.goto("about:blank");
      await page.goto(shared[index]);
      await cup(page, bestAt("pallanguzhi", await studied(page))).click();
      await expect(lead(page)).toContainText("Solved!");
      await page.goto(`${server.url}#/practice`);
      await expect(page.getByText(`Puzzles solved: ${index + 1}`)).toBeVisible();
      await goToPlace(page, "Learn");
      await expect(daily).toHaveAccessibleName(`Today’s puzzle${streak}`);
    }
  });

  test("a screen that is left open moves on to the next puzzle at midnight", async ({
    page,
    server,
  }) => {
    const setDay = (day) => page.clock.setFixedTime(`2030-03-0${day}T00:01+05:30`);
    const daily = page.getByRole("link", { name: /^Today’s puzzle/ });
    const solve = async () => {
      await cup(page, bestAt("pallanguzhi", await studied(page))).click();
      await expect(lead(page)).toContainText("in a row");
    };
    await setDay(1);
    await page.goto(`${server.url}#/learn`);
    await daily.click();
    await solve();
    await setDay(2);
    await expect(lead(page).getByRole("heading")).toHaveText("Medium");
    await solve();

    await page.goto(`${server.url}#/learn`);
    await expect(daily).toHaveAccessibleName("Today’s puzzle 2 days in a row Done");
    await setDay(3);
    await expect(daily).toHaveAccessibleName("Today’s puzzle 2 days in a row");
    await goToPlace(page, "Learn", "Practice");
    await expect(page.getByText("Puzzles solved: 2")).toBeVisible();
    await link(page, "Back").click();
    await setDay(4);
    await expect(daily).toHaveAccessibleName("Today’s puzzle A new one each day.");
  });
});

test(
  "a blunder comes back as a drill after a restart, and again the day after a miss",
  ON_SITE_TOO,
  async ({ page, server, onSite }) => {
    await page.clock.setFixedTime("2030-03-01T12:00");
    await sitAt(page, "standard", undefined, "Sn");
    await cup(page, 6).click();
    await expect(page.locator(".log li")).toHaveCount(2);
    await resign(page);
    await link(page.getByRole("dialog"), "Choose a game").click();
    await goToPlace(page, "Learn", "Practice");
    await link(page, "Put 1 mistake right").waitFor();

    await restart(page, server, onSite);
    await goToPlace(page, "Learn", "Practice");
    await link(page, "Put 1 mistake right").click();
    await expectStage(page, "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S");
    await expect(lead(page)).toContainText("You chose: Cup 6.");
    await cup(page, 3).click();
    await expect(lead(page)).toContainText(/Not that one.*gives away 8 shells.*tomorrow/s);
    await button(page, "That’s all for now").click();
    await expect(page.getByText("The next comes back tomorrow.")).toBeVisible();

    await page.clock.setFixedTime("2030-03-02T12:00");
    await page.reload();
    await link(page, "Put 1 mistake right").click();
    await cup(page, 4).click();
    await expect(lead(page)).toContainText("Solved!");
    await button(page, "That’s all for now").click();
    await expect(page.getByText("The next comes back in 3 days.")).toBeVisible();
    await goToPlace(page, "You", "Your progress");
    await button(page, "Start my practice afresh").click();
    await button(page.getByRole("dialog"), "Start my practice afresh").click();
    await goToPlace(page, "Learn", "Practice");
    await expect(page.getByText("There are none to put right.")).toBeVisible();
  },
);

test("a removed game leaves no drill", ON_SITE_TOO, async ({ page, server }) => {
  await sitAt(page, "standard", undefined, "Sn");
  await cup(page, 6).click();
  await expect(page.locator(".log li")).toHaveCount(2);
  await resign(page);
  await page.goto(`${server.url}#/practice`);
  await link(page, "Put 1 mistake right").waitFor();
  const { tables } = await ask(page, { type: "finished", skip: 0 });
  await ask(page, { type: "remove", table: tables[0].table });
  await page.reload();
  await expect(page.getByText("There are none to put right.")).toBeVisible();
});

test("a Pachisi puzzle gives its reason, and opens for a friend", async ({ page, device }) => {
  await goToPlace(page, "Learn", "Practice");
  await page.getByLabel("Pachisi", { exact: true }).check();
  await button(page, "Medium").click();
  await expect(lead(page)).toContainText("One choice is clearly best");
  const position = await studied(page);
  const [from, to] = bestAt("pachisi", position).split("-");
  await button(page, new RegExp(`\\b${from} → ${to}\\b`)).click();
  await expect(lead(page)).toContainText(/Solved!\s*It (takes shelter|runs less risk|sends back)/);
  const friend = await device(page.url());
  await expectStage(friend, position);
  await expect(lead(friend).getByRole("heading")).toHaveText("Medium");
});

test("enough games give a level, and offer the next", async ({ page }) => {
  const seats = { S: { kind: "person" }, N: { kind: "computer", bot: "greedy" } };
  const device = new Bare({ url: page.url() }, await secretOf(page));
  async function playBadly() {
    const { table } = await device.ask({ type: "create", setup: { game: "pallanguzhi", seats } });
    for (let view = {}; !view.result; ) {
      ({ view } = await device.ask({ type: "open", table }));
      const command = { type: "play", action: view.game.legal[0] };
      if (view.can_act)
        await device.ask({ type: "command", table, version: view.version, command });
    }
  }
  await playBadly();
  await goToPlace(page, "You", "Your progress");
  await unfold(page, "The figures: One round");
  await expect(page.getByText("too few games to tell your level. Finish 4 more.")).toBeVisible();
  for (let game = 1; game < 5; game++) await playBadly();
  device.close();
  await page.reload();
  await unfold(page, "The figures: One round");
  await expect(page.getByRole("row", { name: /^You, in your last 5 games/ })).toBeVisible();
  await expect(page.getByText("You now play like the Squirrel.").first()).toBeVisible();
  await button(page, "Play the Parrot").click();
  await expectLevel(page, "Parrot");
});
