/** One player on several devices. */

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { goToYou } from "../../support/bus";
import { expectInStep, pairUp, shownLink } from "../../support/company";
import { expect, test } from "../../support/fixtures";
import {
  button,
  card,
  cup,
  goToPlace,
  headline,
  inProgress,
  link,
  sitAt,
} from "../../support/playing";

const nameField = (page) => page.getByRole("textbox", { name: "Your name, if you like" });

async function expectWay(page, game, way) {
  await card(page, game).click();
  await expect(button(page, /Way of playing$/)).toContainText(way);
  await link(page, "Back").click();
}

async function linkFrom(page, name) {
  await goToYou(page);
  await button(page, name).click();
  return shownLink(page);
}

test("a link brings a player's name, rules and games to a device, which keeps its own", async ({
  page,
  device,
  server,
}) => {
  const { guest: phone } = await pairUp(page, device);
  await phone.goto(`${server.url}#/rules/pallanguzhi/standard_shells=5/Paati`);
  await button(phone, "Keep these rules").click();
  await button(phone, "Always play this way").click();
  const tablet = await device(server.url);
  await sitAt(tablet, "standard", "Y:0,5,9,9 R:5,9,9,9 B:5,9,9,9 G:5,9,9,9 Y", "Yrbg");

  const link = await linkFrom(phone, "Use on another device");
  await tablet.goto(link);
  await expect(tablet.getByRole("heading", { level: 2 })).toHaveText("Meena");
  await button(tablet, "Yes, this is me").click();
  await expect(inProgress(tablet)).toHaveCount(2);
  await expectWay(tablet, "Pallanguzhi", "Paati");
  await expect(phone.getByRole("dialog")).toBeHidden();
  await expect(button(phone, "Sign out")).toHaveCount(2);
  await expect((await device(link)).getByRole("heading")).toContainText("has been used");

  await cup(page, 1).click();
  await inProgress(tablet)
    .filter({ hasText: /Your turn.*Pallanguzhi/s })
    .click();
  await cup(tablet, 2).click();
  await expect(page.locator(".log li")).toHaveCount(2);
  await expectInStep(page, tablet);
});

test("a recovery link, pasted, brings back a lost phone's games, and the phone is signed out", async ({
  page,
  device,
  server,
}) => {
  const { guest: lost } = await pairUp(page, device);
  const [table, link] = [lost.url(), await linkFrom(lost, "Make a recovery link")];
  await lost.goto(table.replace(/\/\w+$/, ""));
  await headline(lost).waitFor();

  const found = await device(server.plainUrl);
  await goToYou(found);
  const field = found.getByRole("textbox", { name: /Paste the link/ });
  await field.fill(link.slice(0, -1));
  await field.press("Enter");
  await expect(found.getByRole("alert")).toContainText("not a whole link");
  await field.fill(`My Thinnai recovery link. Keep it private. ${link}.`);
  await field.press("Enter");
  await button(found, "Yes, this is me").click();
  await expect(inProgress(found)).toHaveCount(1);

  await goToPlace(found, "You");
  await expect(nameField(found)).toHaveValue("Meena");
  await goToYou(found);
  await button(found, "Sign out").last().click();
  await button(found.getByRole("dialog"), "Sign out").click();
  await expect(lost.getByRole("heading", { level: 1 })).toHaveText(
    "This game belongs to another device or browser.",
  );
  await goToPlace(lost, "You");
  await expect(nameField(lost)).toHaveValue("");

  await expect(found.getByRole("alert")).toContainText("Your recovery link has stopped working");
  await lost.goto(link);
  await expect(lost.getByRole("heading")).toContainText("used or replaced");
  await button(found, "Make a recovery link").click();
  await button(found, "Close").click();
  await expect(found.getByRole("alert")).toBeHidden();
  await button(found, "Replace the link").click();
  await button(found.getByRole("dialog"), "Replace the link").click();
  await expect(found.getByRole("dialog")).toHaveAccessibleName("Recovery link");
});

test("a name and rules that an earlier release kept in the browser become the player's", async ({
  page,
  device,
}) => {
  await page.evaluate(() => {
    localStorage["thinnai.player"] = '{"name":"Ravi"}';
    localStorage["thinnai.ways.pachisi"] =
      '{"kept":[{"name":"Ours","rules":"standard pieces=3"}],"usual":"standard pieces=3"}';
  });
  await page.reload();
  const other = await device(await linkFrom(page, "Use on another device"));
  await expect(other.getByRole("heading", { level: 2 })).toHaveText("Ravi");
  await button(other, "Yes, this is me").click();
  await expectWay(other, "Pachisi", "Ours");
});

test("a player downloads their records, and is then forgotten", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await cup(page, 1).click();
  await cup(guest, 2).click();
  await expect(page.locator(".log li")).toHaveCount(2);
  await goToYou(guest);
  const [download] = await Promise.all([
    guest.waitForEvent("download"),
    button(guest, "Download all my games").click(),
  ]);
  const texts = Object.values(unzipSync(readFileSync(await download.path()))).map((it) =>
    strFromU8(it),
  );
  expect(texts).toEqual([
    expect.stringContaining('"name": "Meena"'),
    expect.stringContaining("North: Meena"),
  ]);

  await button(guest, "Forget me").click();
  await button(guest.getByRole("dialog"), "Forget me").click();
  await card(guest, "Pachisi").waitFor();
  await expect(inProgress(guest)).toHaveCount(0);
  await expect
    .poll(() => guest.evaluate(() => JSON.stringify(localStorage)))
    .not.toContain("Meena");
  await page.reload();
  await expect(page.locator(".log li")).toHaveCount(2);
  await expect(page.locator("main")).not.toContainText("Meena");
});
