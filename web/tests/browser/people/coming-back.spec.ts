/** The first screen of someone who has played before. */

import { invite, pairUp, playTogether, sitDown } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import {
  ask,
  button,
  caption,
  card,
  cup,
  fromMenu,
  goHome,
  goToPlace,
  headline,
  inProgress,
  resign,
  sitAt,
  startWith,
  unfold,
} from "../../support/playing";

test.use({ viewport: { width: 390, height: 664 } });

const region = (page, name) => page.getByRole("region", { name });
const waiting = (page) => region(page, "Waiting for you").getByRole("listitem");
const people = (page) => region(page, "People you have played");

test("a newcomer sees the games and no lists, and makes a first move with the third tap", async ({
  page,
}) => {
  await expect(page.getByRole("main").getByRole("link")).toHaveText([/Pallanguzhi/, /Pachisi/]);
  await expect(page.getByRole("heading", { level: 2 })).toHaveCount(0);
  for (const control of [card(page, "Pallanguzhi"), button(page, "Start"), cup(page, 4)]) {
    await expect(control).toBeInViewport({ ratio: 1 });
    await control.click();
  }
  await expect(page.getByRole("log")).toContainText("You: cup 4. You +8");
});

test("with two games in progress, each is listed once, and there is room for more games", async ({
  page,
  device,
}) => {
  await pairUp(page, device);
  await sitAt(page, "standard", "Y:0,5,9,9 R:5,9,9,9 B:5,9,9,9 G:5,9,9,9 Y", "Yrbg");
  await goHome(page);
  await expect(inProgress(page)).toHaveCount(2);
  await expect(page.locator("a, button, input, summary")).toHaveCount(9);
});

test("a turn, a takeback, an ending and a rematch each come to the top as they happen", async ({
  page,
  device,
}) => {
  const { guest } = await pairUp(page, device);
  await cup(page, 1).click();
  await goHome(page);
  await expect(region(page, "Carry on")).toContainText("Meena’s turn");
  await cup(guest, 2).click();
  await expect(waiting(page)).toHaveText(/Your turn\s+Meena · Pallanguzhi/);
  await expect(waiting(page)).toBeInViewport({ ratio: 1 });
  await button(guest, "Undo").click();
  await expect(waiting(page)).toContainText("A takeback needs your answer");
  await resign(guest);
  await expect(waiting(page)).toContainText("You win!");
  await button(guest, "Play again").click();
  await page.reload();
  await expect(waiting(page)).toHaveText([/Meena would like another game/, /You win!/]);
  await expect(waiting(page).last()).toBeInViewport({ ratio: 1 });

  await waiting(page).getByRole("link").last().click();
  await page.getByRole("dialog").getByRole("link", { name: "Choose a game" }).click();
  await expect(waiting(page)).toHaveCount(1);
  await button(page, "No, thank you").click();
  await expect(waiting(page)).toHaveCount(0);
});

test("one tap challenges someone, who can decline, mute or accept", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await resign(guest);
  for (const each of [page, guest])
    await each.getByRole("dialog").getByRole("link", { name: "Choose a game" }).click();
  const challenge = async () => {
    await goToPlace(page, "You");
    await button(people(page), /Meena.*won 1, and lost 0.*Challenge to Pallanguzhi/).click();
    await expect(caption(page)).toHaveText("Your challenge has gone to Meena.");
  };
  await challenge();
  await button(waiting(guest), "No, thank you").click();
  await expect(caption(page)).toHaveText("Meena does not want another game just now.");

  await challenge();
  await expect(waiting(guest)).toContainText("Player 1 challenges you");
  for (const [choice, shown] of [
    ["Mute", 0],
    ["Unmute", 1],
  ]) {
    await goToPlace(guest, "You");
    await button(guest, "More for A player with no name").click();
    await button(guest, choice).click();
    await expect(guest.getByRole("dialog")).toBeHidden();
    await goToPlace(guest, "Play");
    await expect(waiting(guest)).toHaveCount(shown);
  }
  await waiting(guest).getByRole("link").click();
  await unfold(guest, "Your name");
  await expect(guest.getByRole("textbox")).toHaveValue("Meena");
  await button(guest, "Sit down and play").click();
  await expect(caption(page)).toHaveText("Meena has sat down.");
});

test("a muted person's rematch does not bring the result back", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await resign(guest);
  const table = page.url();
  await page.getByRole("dialog").getByRole("link", { name: "Choose a game" }).click();
  await goToPlace(page, "You");
  await button(page, "More for Meena").click();
  await button(page, "Mute").click();
  await page.goto(table);
  await button(page, "Close").click();
  await button(guest, "Play again").click();
  await expect(guest).not.toHaveURL(table);
  await guest.goto(table);
  // This follows the offer down the same line, so the offer has arrived by then.
  await button(guest, "Close").click();
  await fromMenu(guest, "Players");
  await button(guest, "Hello!").click();
  await page.getByText("Hello").first().waitFor();
  // And the page has been told whose offer it is by the time that its own greeting arrives.
  await fromMenu(page, "Players");
  await button(page, "Well played!").click();
  await guest.getByText("Well played").first().waitFor();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("an opponent's leaving is shown on one's own turn, at the table and on the first screen", async ({
  page,
  device,
}) => {
  const { guest } = await pairUp(page, device);
  await fromMenu(guest, "Players");
  await button(guest, "Leave the seat").click();
  await button(guest.getByRole("dialog"), "Leave the seat").click();
  await page.reload();
  await expect(caption(page)).toHaveText("A player has left this game");
  await goHome(page);
  await expect(waiting(page)).toContainText("A player has left this game");
});

test("a guest who saw the first move from the invitation is told of no takeback", async ({
  page,
  device,
}) => {
  const guest = await device(await invite(page, "Pallanguzhi"));
  await button(guest, "Sit down and play").waitFor();
  await button(page, "Close").click();
  await cup(page, 1).click();
  await expect(headline(page)).toHaveText("Waiting for players");
  await sitDown(guest);
  await expect(headline(guest)).toHaveText("Your turn");
  await expect(caption(guest)).not.toContainText("taken back");
});

test("someone who comes back finds that their takeback was refused, and keeps their emblem", async ({
  page,
  device,
}) => {
  const { guest } = await pairUp(page, device);
  await cup(page, 1).click();
  await expect(headline(page)).toHaveText("Meena’s turn");
  await button(page, "Undo").click();
  await button(guest, "The move stands").click();
  await page.reload();
  await expect(caption(page)).toHaveText("The takeback was not allowed.");
  await guest.evaluate(() => location.assign("#/you"));
  await button(guest, "Your emblem").click();
  await expect(guest.getByRole("radio", { name: "Mango" })).toBeChecked();
});

test("Start, tapped with no connection, does not take over another screen later", async ({
  page,
  server,
}) => {
  await goToPlace(page, "You", "All your games");
  await page.getByText("Games that you finish").waitFor();
  await server.kill();
  await goHome(page);
  await startWith(page, "Pallanguzhi");
  await goToPlace(page, "You", "All your games");
  await server.start();
  await expect(page.getByText("Games that you finish")).toBeVisible();
});

test.describe(() => {
  test.use({ flags: "--away-after 0", settings: { speed: "slow" } });

  test("a slow game offers no stand-in, and opens by showing what was missed", async ({
    page,
    device,
  }) => {
    const { guest } = await pairUp(page, device);
    const game = guest.url();
    await goHome(guest);
    await cup(page, 1).click();
    await button(page, "Skip").click();
    await button(page, "Remind").click();
    await expect(button(page, "Let the computer stand in")).toBeVisible();
    await button(page, "Play it over days").click();
    await button(page.getByRole("dialog"), /Got it|Not now/).click();
    await button(page, "Remind").click();
    await expect(page.getByRole("dialog").getByRole("button")).toHaveText([""]);

    await goHome(page);
    await guest.goto(game);
    await playTogether([guest], 1);
    await waiting(page).getByRole("link").click();
    await expect(headline(page)).toHaveText("Meena’s turn");
    await expect(page.locator(".log li")).toHaveCount(1);
    await button(page, "Skip").click();
    await expect(headline(page)).toHaveText("Your turn");
    await expect(page.locator(".log li")).toHaveCount(2);
  });
});

test("a long game of Pachisi opens in under 30 kB, and fetches its first moves when asked", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await sitAt(page, "standard", "Y:5,9,9,9 R:5,9,9,9 B:5,9,9,9 G:5,9,9,9 Y", "YRBG");
  const table = page.url().split("/").at(-1);
  await button(page, "Throw").waitFor();
  await goHome(page);
  await page.evaluate(async (table) => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    const send = (request) =>
      socket.send(JSON.stringify({ id: `${Math.random()}`, table, ...request }));
    socket.onopen = () => send({ type: "open" });
    await new Promise((resolve) => {
      socket.onmessage = ({ data }) => {
        const { version, can_act, game, proof } = JSON.parse(data).view ?? {};
        const decline = game?.turn.chance ? { type: "throw" } : { type: "play", action: "pass" };
        const command = proof?.awaited.length
          ? { type: "salt", salt: "0".repeat(64) }
          : can_act && decline;
        if (version > 300 && can_act) resolve();
        else if (command) send({ type: "command", version, command });
      };
    });
    socket.close();
  }, table);

  let bytes = 0;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      bytes += payload.length;
    }),
  );
  await page.goto(new URL(`?again#/table/${table}`, page.url()).href);
  await playTogether([page], 2);
  expect(bytes).toBeGreaterThan(5000);
  expect(bytes).toBeLessThan(30_000);

  const { moves } = await ask(page, { type: "record", table });
  for (const _ of ["first", "rest"]) await button(page, "Earlier moves").click();
  await expect(page.locator(".log li")).toHaveCount(
    moves.filter(({ action }) => action.startsWith("t")).length,
  );
});
