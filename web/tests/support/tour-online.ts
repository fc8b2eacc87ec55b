import { expect } from "@playwright/test";
import { bareDevice, playTogether } from "./company";
import { sitAt } from "./playing";
import { KASI_PANDI } from "./tour-house-rules";

const LONG_NAME = "வெங்கடசுப்பிரமணியன் தாத்தா";

/** The screens of play with other devices. The server must count everyone as away at once. */
export async function* tourOnline(page, { t, press, go, inDialog }) {
  const { ask, leave } = bareDevice(new URL(".", page.url()).href);
  let table = "";
  const view = async () => (await ask({ type: "open", table })).view;
  const command = async (command) =>
    ask({ type: "command", table, version: (await view()).version, command });
  async function invited(game, rules, position, guests, hosts) {
    const seats = Object.fromEntries([...guests].map((seat) => [seat, { kind: "open" }]));
    seats[hosts] = { kind: "person", name: LONG_NAME };
    ({ table } = await ask({ type: "create", setup: { game, rules, position, seats } }));
    await go(`#/table/${table}/${(await view()).keys.invitation}`);
    await page.getByRole("button", { name: t("sit-down") }).waitFor();
  }

  await go("#/");
  await press("have-a-code");
  await press("find-game");
  await page.getByRole("alert").waitFor();
  yield* inDialog("code");
  await sitAt(page, "standard", undefined, "YR?B?g");
  yield* inDialog("invite");
  yield "waiting-for-guests";
  yield* inDialog("cancel-invitation", "menu", "cancel-invitation");

  await invited("pallanguzhi", KASI_PANDI, undefined, "S", "N");
  await page.locator("summary").click();
  yield "join-kasi-pandi";
  await invited("pallanguzhi", "standard", undefined, "S", "N");
  yield "join";
  await press("sit-down");
  await page.locator(".playable").first().click();
  await page.getByRole("button", { name: t("remind") }).waitFor();
  yield "waiting-for-someone";
  yield* inDialog("remind", "remind");
  yield* inDialog("players", "menu", "players");
  yield* inDialog("watch-link", "menu", "players", "watch-link");
  yield* inDialog("move-seat", "menu", "players", "move-seat");
  await press("menu");
  await press("players");
  await press("leave-seat");
  await page.getByRole("dialog", { name: t("leave-seat") }).waitFor();
  yield "leave-seat";
  // Closing the question returns to the list.
  yield* inDialog("players-again", "close");
  await command({ type: "play", action: (await view()).game.legal[0] });
  await command({ type: "undo" });
  yield* inDialog("takeback");
  await expect.poll(async () => (await view()).takeback.declined).toBe(true);
  await command({ type: "stand-in", seat: "S" });
  yield* inDialog("stood-in");
  await expect.poll(async () => (await view()).seats.S.absence).toBeNull();
  await command({ type: "play", action: (await view()).game.legal[0] });

  await invited("pachisi", "standard pieces=2", "Y:14,84 R:30,84 B:0,30 G:18,84 G", "RBG", "Y");
  await page.locator("summary").click();
  yield "join-pachisi";
  await press("sit-here");
  await page.locator("main[data-position]").waitFor();
  for (const seat of ["R", "B"]) await command({ type: "fill", seat, bot: "greedy" });
  await expect(page.locator(".headline")).toContainText("வெங்கட");
  yield "pachisi-waiting";
  await command({ type: "salt", salt: "0".repeat(64) });
  await ask({ type: "react", table, reaction: "thinking" });
  await page.locator(".reactions p").waitFor();
  yield "reaction";
  await playTogether([page], 1);
  await expect(page.locator(".log li").first()).toBeAttached();
  await command({ type: "resign", seat: "Y" });
  await command({ type: "rematch" });
  await page.getByRole("alert").waitFor();
  yield "rematch-wanted";
  await page.getByRole("link", { name: t("review") }).click();
  await page.locator("summary", { has: page.locator("svg") }).click();
  await page.evaluate(() => scrollTo(0, 0));
  yield "checked-throws";

  const [{ id: challenge }] = (await ask({ type: "overview" })).people;
  const seats = { S: { kind: "person", name: LONG_NAME }, N: { kind: "open" } };
  const setup = { game: "pallanguzhi", seats, slow: true };
  ({ table } = await ask({ type: "create", setup, challenge }));
  await go("#/");
  await page.getByRole("heading", { name: t("waiting-for-you") }).waitFor();
  yield "home-with-calls";
  await go("#/you");
  await page
    .getByRole("region", { name: t("people") })
    .getByRole("button")
    .last()
    .click();
  yield* inDialog("person");
  await go(`#/table/${table}`);
  await page.getByRole("button", { name: t("sit-down") }).waitFor();
  yield "join-challenge";
  await press("sit-down");
  await page.locator("main[data-position]").waitFor();
  await command({ type: "play", action: (await view()).game.legal[0] });
  await playTogether([page], 1);
  yield* inDialog("notification-offer");
  await go("#/devices");
  yield* inDialog("device-link", "use-on-another");
  yield* inDialog("recovery-link", "recovery-make");
  yield "devices";
  const { key } = await ask({ type: "player", action: { type: "make-link", kind: "device" } });
  await go(`#/you/${key}`);
  await page.getByRole("button", { name: t("link-use") }).waitFor();
  yield "use-link";
  await leave();
}
