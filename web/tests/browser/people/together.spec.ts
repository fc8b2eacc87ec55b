import { createHash, createHmac } from "node:crypto";
import {
  expectInStep,
  linkBehind,
  linkField,
  pairUp,
  playOut,
  playTogether,
  shownLink,
  sitDown,
} from "../../support/company";
import { expect, SIZES, test } from "../../support/fixtures";
import {
  button,
  caption,
  cup,
  expectPosition,
  fromMenu,
  headline,
  link,
  position,
  resultScores,
  SHORT,
  startWith,
  unfold,
} from "../../support/playing";
import { throwCheck } from "../../support/studying";

const START = "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S";

test("a whole game of Pallanguzhi with a spell offline, then a rematch and its score", async ({
  page,
  device,
  server,
}) => {
  const { guest } = await pairUp(page, device);
  await playTogether([page, guest], 1);
  await expect(headline(guest)).toHaveText("Your turn");
  server.wasOutOfReach = true;
  await guest.context().setOffline(true);
  await expect(guest.getByText("Waiting for a connection…")).toBeVisible();
  await guest.locator(".playable").first().click();
  await expect(headline(page)).toHaveText("Meena’s turn");
  await guest.context().setOffline(false);
  await expect(headline(page)).toHaveText("Your turn");
  await playTogether([page, guest]);
  await expectInStep(page, guest);
  const scores = await resultScores(page);
  expect(scores[0] + scores[1]).toBe(84);

  await button(page, "Close").click();
  await button(guest, "Play again").click();
  await expect(page.getByRole("alert")).toHaveText("Meena would like another game.");
  await button(page, "Play again").click();
  for (const each of [page, guest]) await expectPosition(each, START);
  await expect(headline(page)).toHaveText("Meena’s turn");
  await fromMenu(guest, "Resign");
  await button(guest, "Resign").click();
  const [mine, hers] = [1 + (scores[0] > scores[1]), Number(scores[0] < scores[1])];
  await expect(page.getByRole("dialog")).toContainText(
    `Wins in 2 games: Meena: ${hers} · You: ${mine}`,
  );
});

test("a game of Pachisi for four and a watcher, whose throws check out", async ({
  page,
  device,
  server,
}) => {
  await page.setViewportSize(SIZES.phone.viewport);
  await startWith(
    page,
    "Pachisi",
    { ...SHORT, with: "Someone far away" },
    "Y:55,84 R:55,84 B:55,84 G:55,84 Y",
  );
  const invitation = await shownLink(page);
  const watcher = await device(undefined, SIZES.phone);
  const frames = [];
  watcher.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(payload)),
  );
  await watcher.goto(await linkBehind(page, "A link for watching"));
  const players = [page];
  for (const seat of ["R", "B", undefined]) {
    players.push(await sitDown(await device(invitation, SIZES.phone), seat, seat));
  }

  await playTogether(players, 6);
  server.wasOutOfReach = true;
  await players[2].context().setOffline(true);
  await expect(players[2].getByText("Waiting for a connection…")).toBeVisible();
  await players[2].context().setOffline(false);
  await expect(players[2].getByText("Waiting for a connection…")).toBeHidden();
  await playOut(players);
  await expectInStep(...players, watcher);
  const playing = [...frames];
  for (const player of players)
    await expect(await throwCheck(player)).toHaveText(/\d+ throws checked: fair/);
  await expect(await throwCheck(watcher)).toHaveText(/\d+ throws match the seal/);

  // A third reading of docs/throws.md, with Node's hashes, from what the watcher was sent.
  const updates = playing.map((frame) => JSON.parse(frame)).filter(({ type }) => type === "update");
  const moves = updates.reduce((log, { keep, moves }) => [...log.slice(0, keep), ...moves], []);
  const throws = moves.filter(({ action }) => action.startsWith("t"));
  const { seed, salts } = updates.at(-1).view.proof;
  const key = Buffer.from(seed, "hex");
  expect(createHash("sha256").update(key).digest("hex")).toBe(updates[0].view.proof.commitment);
  const expected = throws.map((_, k) => {
    const [fall] = createHmac("sha256", key)
      .update(`${[salts.Y, salts.R, salts.B, salts.G]}:${k}`)
      .digest();
    return `t${[25, 10, 2, 3, 4, 5, 6][[0, 1, 2, 3, 4, 5].filter((bit) => (fall >> bit) & 1).length]}`;
  });
  expect(throws.map(({ action }) => action)).toEqual(expected);
  expect(playing.filter((frame) => frame.includes(seed))).toHaveLength(
    updates.filter(({ view }) => view.result).length,
  );
  expect(frames.join()).not.toContain(invitation.split("/").at(-1));

  await unfold(page, "checked: fair");
  const yellow = throws.filter(({ seat }) => seat === "Y");
  const threes = yellow.filter(({ action }) => action === "t3").length;
  await expect(page.getByRole("row", { name: /^3 / }).getByRole("cell").first()).toHaveText(
    `${threes} (${((yellow.length * 20) / 64).toFixed(1)})`,
  );
  for (const each of [players[1], watcher]) await link(each, "Back").click();
  await button(players[1], "Play again").click();
  await button(watcher, "Watch the next game").click();
  await expect(headline(watcher)).toContainText("Waiting for");
});

test("the page catches a server that changes its seed, even with a commitment to match", async ({
  device,
  server,
}) => {
  const page = await device();
  const forged = Buffer.alloc(32, 1);
  await page.routeWebSocket(/ws$/, (socket) =>
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      const commitment = createHash("sha256").update(forged).digest("hex");
      if (message.view?.proof?.seed)
        Object.assign(message.view.proof, { seed: forged.toString("hex"), commitment });
      socket.send(JSON.stringify(message));
    }),
  );
  await page.goto(server.url);
  await startWith(page, "Pachisi", { ...SHORT, Sides: "Two colours" }, "Y:70,84 B:70,84 Y");
  await playTogether([page]);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Do not trust this server");
});

test("whose turn it is shows in the tab's title and in the list of games", async ({
  page,
  device,
  server,
}) => {
  const { guest, link } = await pairUp(page, device);
  await expect(page).toHaveTitle(/^Your turn/);
  await expect(guest).toHaveTitle("Pallanguzhi · Thinnai");
  await expect(page.getByRole("img", { name: "Connected", exact: true })).toBeVisible();
  await guest.goto(server.url);
  await expect(guest.getByRole("link", { name: /^Player 1’s turn/ })).toBeVisible();
  await expect(page.getByRole("img", { name: "Not connected" })).toBeVisible();

  await cup(page, 4).click();
  await button(page, "Remind").click();
  await expect(linkField(page)).toHaveValue(link);
  await expect(guest.getByRole("link", { name: /^Your turn/ })).toBeInViewport();
  await expect(guest).toHaveTitle(/^Your turn/);
  await guest.goto(link);
  await expect(headline(guest)).toHaveText("Your turn");
});

test("a reaction reaches the other player in their own language", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await fromMenu(page, "Settings");
  await button(page, "हिन्दी").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "hi");
  await page.keyboard.press("Escape");
  await fromMenu(guest, "Players");
  await button(guest, "Well played!").click();
  await expect(page.getByRole("log")).toContainText("Meena: शाबाश!");
});

test("a takeback is asked for, refused, asked for again and allowed, by keyboard", async ({
  page,
  device,
}) => {
  const { guest } = await pairUp(page, device);
  await cup(page, 4).click();
  await expect(headline(page)).toHaveText("Meena’s turn");
  await button(page, "Undo").press("Enter");
  await expect(guest.getByRole("dialog")).toHaveAccessibleName("Player 1 asks to take back a move");
  await expect(caption(page)).toHaveText("You asked to take back your move.");
  await expect(button(guest, "The move stands")).toBeFocused();
  await guest.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("The takeback was not allowed.");

  await cup(guest, 1).click();
  await expect(headline(page)).toHaveText("Your turn");
  await button(page, "Undo").press("Enter");
  await expect(button(guest, "The move stands")).toBeFocused();
  await guest.keyboard.press("Shift+Tab");
  await guest.keyboard.press("Enter");
  for (const each of [page, guest]) {
    await expectPosition(each, START);
    await expect(each.getByRole("log")).toContainText("The move was taken back");
  }
});

test("two tabs on one seat stay in step", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  const tab = await guest.context().newPage();
  await tab.goto(guest.url());
  for (const [round, each] of [guest, tab].entries()) {
    await playTogether([page], 1);
    await playTogether([each], 1);
    await expect(page.locator(".log li")).toHaveCount(2 * round + 2);
    await expect(headline(page)).toHaveText("Your turn");
    await expectInStep(page, guest, tab);
  }
});

test.describe("when a while is no time at all", () => {
  test.use({ flags: "--away-after 0" });

  test("the computer stands in for a sleeping host, who returns to the same seat", async ({
    device,
    server,
  }) => {
    const host = await device(server.url);
    const { guest } = await pairUp(host, device);
    const [address, phone] = [host.url(), host.context()];
    await host.close();
    await button(guest, "Remind").click();
    await button(guest, "Let the computer stand in").click();
    await expect(headline(guest)).toHaveText("Your turn");
    const stoodIn = await position(guest);

    const woken = await phone.newPage();
    await woken.goto(address);
    await expect(caption(woken)).toContainText("The seat is yours again.");
    await expect(caption(guest)).toHaveText("Player 1 is back.");
    await expectPosition(woken, stoodIn);
    await playTogether([guest], 1);
    await expect(headline(woken)).toHaveText("Your turn");
  });

  test("someone who left the page open is asked whether they are back", async ({
    page,
    device,
  }) => {
    const { guest } = await pairUp(page, device);
    await button(guest, "Remind").click();
    await button(guest, "Let the computer stand in").click();
    await button(page, "I am back").click();
    await expect(guest.getByRole("log")).toContainText("Player 1 is back.");
  });
});
