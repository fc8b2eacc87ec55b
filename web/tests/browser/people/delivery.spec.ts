/** How the server treats push services, with no page of ours involved. */

import { bareDevice } from "../../support/company";
import { expect } from "../../support/fixtures";
import { test } from "../../support/notified";

const PUBLIC = "https://games.example.org/";
const NOTHING = { name: null, emblem: null, ways: {} };

const devices = [];
test.afterEach(() => Promise.all(devices.splice(0).map(({ leave }) => leave())));

function newDevice(server) {
  devices.push(bareDevice(server.url));
  return devices.at(-1);
}

const act = (device, action) => device.ask({ type: "player", action });
const me = (device) => act(device, { type: "sync", was: NOTHING, now: NOTHING });
const statuses = (pushes, name) =>
  pushes.received.filter(({ to }) => to === name).map(({ status }) => status);

function subscribe(device, { endpoint, keys }) {
  return act(device, { type: "subscribe", endpoint, ...keys, language: "ta" });
}

/** Seats a subscribed guest, and returns what gives them the turn. */
async function seat(server, pushes, name) {
  const [host, guest] = [newDevice(server), newDevice(server)];
  await subscribe(guest, pushes.subscriptionOf(name));
  const seats = { S: { kind: "person", name: "Ravi" }, N: { kind: "open" } };
  const { table } = await host.ask({ type: "create", setup: { game: "pallanguzhi", seats } });
  const view = async () => (await host.ask({ type: "open", table })).view;
  const send = async (device, command) =>
    device.ask({ type: "command", table, version: (await view()).version, command });
  await send(guest, { type: "sit", seat: "N", key: (await view()).keys.invitation });
  const move = async (device) =>
    send(device, { type: "play", action: (await view()).game.legal[0] });
  return { host, guest, table, move, send };
}

test.describe(() => {
  test.use({ flags: `--public-url ${PUBLIC}` });

  test("a message is signed for its service, by a key that outlasts the server", async ({
    pushes,
    server,
  }) => {
    const { host, guest, table, move } = await seat(server, pushes, "meena");
    const { push_key } = await me(guest);
    pushes.answer = () => (pushes.received.length === 0 ? "hang" : 201);
    await move(host);
    await expect.poll(() => statuses(pushes, "meena")).toEqual(["hang"]);
    await server.kill();
    await server.start();
    await expect.poll(() => statuses(pushes, "meena")).toEqual(["hang", 201]);

    const { message, key, claims, headers } = pushes.received[1];
    expect(message).toEqual({
      table,
      language: "ta",
      cause: "turn",
      game: "pallanguzhi",
      name: "Ravi",
    });
    expect(key).toBe(push_key);
    expect(claims).toEqual({ aud: `https://${pushes.host}`, sub: PUBLIC, exp: expect.any(Number) });
    expect(Math.round((claims.exp - Date.now() / 1000) / 3600)).toBe(12);
    expect(headers).toMatchObject({ topic: table, ttl: "259200", "content-encoding": "aes128gcm" });
  });

  test("an invitation's picture is at the public address", async ({ page, server }) => {
    await expect(page.locator('[property="og:image"]')).toHaveAttribute(
      "content",
      `${PUBLIC}invitation.jpg`,
    );
    expect((await fetch(`${server.url}invitation.jpg`)).headers.get("content-type")).toBe(
      "image/jpeg",
    );
  });
});

test("an expired subscription is dropped, a failure retried, and a refusal logged", async ({
  pushes,
  server,
}) => {
  const ANSWERS = {
    lost: [404],
    gone: [410],
    busy: [429, 503, 201],
    throttled: [406, 201],
    refusing: [403],
    moved: [307],
    hung: ["hang", 201],
  };
  pushes.answer = ({ to }) => ANSWERS[to][statuses(pushes, to).length];
  const guests = {};
  for (const name of Object.keys(ANSWERS).reverse()) {
    const { host, guest, move } = await seat(server, pushes, name);
    await move(host);
    guests[name] = guest;
  }
  for (const [name, guest] of Object.entries(guests)) {
    await expect.poll(() => statuses(pushes, name)).toEqual(ANSWERS[name]);
    expect((await me(guest)).devices[0].subscribed, name).toBe(name !== "lost" && name !== "gone");
  }
  expect(pushes.received).toHaveLength(11);
  expect(new Set(pushes.received.map(({ headers }) => headers.authorization)).size).toBe(1);
  expect(server.log).toMatch(/refused a message.*403.*StandInRefusal/);
  expect(server.log).not.toContain("/refusing");
});

test("a subscription elsewhere, or with unreadable keys, is refused", async ({
  pushes,
  server,
}) => {
  const [device, { endpoint, keys }] = [newDevice(server), pushes.subscriptionOf("a")];
  for (const unfit of [
    { endpoint: endpoint.replace("https", "http"), keys },
    { endpoint: server.url.replace("http", "https"), keys },
    { endpoint, keys: { ...keys, p256dh: keys.auth } },
    { endpoint, keys: { ...keys, auth: "" } },
  ]) {
    await expect(subscribe(device, unfit)).rejects.toThrow("bad-subscription");
  }
});

test.describe(() => {
  test.use({ flags: "--notify-after 4" });

  test("nobody is told of what they have seen or answered, or by someone muted", async ({
    server,
    pushes,
  }) => {
    const looking = await seat(server, pushes, "looking");
    const { version } = await looking.move(looking.host);
    await looking.guest.ask({ type: "seen", table: looking.table, version });

    const quick = await seat(server, pushes, "quick");
    await quick.move(quick.host);
    await quick.move(quick.guest);

    const { host, guest, move } = await seat(server, pushes, "muting");
    const personOf = async (device) => (await device.ask({ type: "overview" })).people[0].id;
    await guest.ask({ type: "mute", person: await personOf(guest), muted: true });
    const setup = { game: "pallanguzhi", seats: { S: { kind: "person" }, N: { kind: "open" } } };
    await host.ask({ type: "create", setup, challenge: await personOf(host) });
    // This is queued last, so whatever else was to come has come by then.
    await move(host);
    await expect
      .poll(() => pushes.received.map(({ to, message }) => [to, message.cause]))
      .toEqual([["muting", "turn"]]);
  });
});
