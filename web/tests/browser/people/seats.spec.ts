import {
  invite,
  linkBehind,
  linkField,
  pairUp,
  seatRow,
  shownLink,
  sitDown,
} from "../../support/company";
import { expect, test } from "../../support/fixtures";
import {
  button,
  caption,
  cup,
  fromMenu,
  headline,
  link,
  resign,
  sitAt,
  unfold,
} from "../../support/playing";

test("filling an invited seat is asked about, and can be taken back", async ({ page, device }) => {
  const link = await invite(page, "Pallanguzhi");
  for (const slip of ["Give to the computer", "Play on this device"]) {
    await button(page, slip).click();
    await button(page, "Leave it as it is").click();
    await button(seatRow(page, "N"), slip).click();
    await button(page, slip).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await fromMenu(page, "Players");
    await button(page, "Open the seat again").click();
    await expect(linkField(page)).toHaveValue(link);
  }
  await sitDown(await device(link));
});

test("a guest cannot free the seat of a host who has only just gone", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await link(page, "Back").click();
  await fromMenu(guest, "Players");
  await expect(seatRow(guest, "S")).toContainText("Not connected");
  await expect(button(guest, "Reopen the seat")).toBeHidden();
});

test.describe("when a while is no time at all", () => {
  test.use({ flags: "--away-after 0" });

  test("a host whose seat was freed is told, and sits down again", async ({ page, device }) => {
    const { guest } = await pairUp(page, device);
    await link(page, "Back").click();
    await fromMenu(guest, "Players");
    await button(guest, "Reopen the seat").click();
    await button(guest, "Reopen the seat").click();
    await linkField(guest).waitFor();
    await page.reload();
    await page.getByRole("link", { name: /^Your seat was reopened/ }).click();
    await expect(page.getByText("another player reopened your seat")).toBeVisible();
    await button(page, "Sit down and play").click();
    await expect(headline(page)).toHaveText("Your turn");
  });
});

test("someone who has left is offered the seat, and is told nothing stale on sitting", async ({
  page,
  device,
}) => {
  const { guest } = await pairUp(page, device);
  await fromMenu(guest, "Players");
  await button(guest, "Leave the seat").click();
  await button(guest, "Leave the seat").click();
  await button(guest, "Close").click();
  await expect(caption(guest)).toHaveText("This device no longer has a seat.");
  await button(guest, "Sit here").click();
  await button(guest.getByRole("dialog"), "Sit here").click();
  await expect(caption(page)).toHaveText("Meena has sat down.");
  await expect(guest.getByRole("dialog")).toBeHidden();
  await expect(caption(guest)).toHaveText("");
});

test("a game that a guest has left is no invitation, and its record has the same winner", async ({
  page,
  device,
}) => {
  const { guest } = await pairUp(page, device);
  await cup(page, 4).click();
  await cup(guest, 1).click();
  await expect(page.locator(".log li")).toHaveCount(2);
  await fromMenu(guest, "Players");
  await button(guest, "Leave the seat").click();
  await button(guest, "Leave the seat").click();
  await expect(caption(page)).toHaveText("Meena’s seat is empty.");
  await fromMenu(page, "Players");
  await expect(button(page, "Cancel the invitation")).toBeHidden();
  await button(page, "Give to the computer").click();
  await button(page, "Give to the computer").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(caption(page)).not.toContainText("seat is empty");

  await resign(page);
  await page.getByRole("dialog", { name: "Computer wins" }).waitFor();
  await page.getByRole("link", { name: "Review" }).click();
  await button(page, "Save the game").click();
  const record = await page.getByRole("textbox").inputValue();
  await guest.goto(new URL("#/games", guest.url()).href);
  await unfold(guest, "Open a saved game");
  await guest.getByRole("textbox").fill(record);
  await button(guest, "Open").click();
  await expect(guest.getByRole("region", { name: "Result" })).toContainText("Computer wins");
});

test("a watcher has nothing dead to press, and a guest at the door is no watcher", async ({
  page,
  device,
}) => {
  await sitAt(page, "standard solo=2", undefined, "YB?");
  const guest = await device(await shownLink(page));
  await button(guest, "Sit down and play").waitFor();
  const watcher = await device(await linkBehind(page, "A link for watching"));
  await watcher.locator("[data-rove]").first().click({ force: true });
  await expect(caption(watcher)).toHaveText("You are watching this game.");
  await expect(button(watcher, "Throw")).toBeHidden();
  await fromMenu(page, "Players");
  await expect(page.getByText("1 person is watching.")).toBeVisible();
});

test("a takeback owns up to the reply it takes, and a stray tap does not answer it", async ({
  page,
  device,
}) => {
  const { guest } = await pairUp(page, device);
  await cup(page, 4).click();
  await cup(guest, 1).click();
  await expect(page.locator(".log li")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(guest.getByRole("dialog")).toContainText("Your reply to it would be taken back too");
  await guest.mouse.click(5, 300);
  await button(guest, "Allow it").click();
  await expect(caption(page)).toHaveText("The move was taken back, with what was played after it.");
});

test("Remind leaves the caption in sight", async ({ page, device }) => {
  const { guest } = await pairUp(page, device);
  await guest.close();
  await cup(page, 4).click();
  await expect(button(page, "Remind")).toBeVisible();
  await expect(caption(page)).toContainText("You +8");
});

test("everyone at one device can be named, and a name too long is never dropped in silence", async ({
  page,
}) => {
  await sitAt(page, "standard", undefined, "SN");
  await fromMenu(page, "Players");
  await page.getByLabel("Name for Player 2").fill("Ravi");
  await page.getByLabel("Name for Player 1").fill("x".repeat(49));
  await expect(page.getByRole("alert")).toContainText("up to 48 characters");
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(seatRow(page, "N")).toContainText("Ravi");
  await button(page, "Close").click();
  await expect(caption(page)).toContainText("up to 48 characters");
});

test.describe("in Tamil on a small phone", () => {
  test.use({ locale: "ta", viewport: { width: 320, height: 568 } });

  test("whose turn it is stays whole beside a wide button", async ({ page, device }) => {
    await sitAt(page, "standard", undefined, "S?N");
    const link = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
    const guest = await sitDown(await device(link), "மீனாட்சிசுந்தரம்");
    await expect(headline(page)).toContainText("முறை");
    await guest.close();
    await button(page, "நினைவூட்டு").waitFor();
    const hidden = () => headline(page).evaluate((line) => line.scrollWidth - line.clientWidth);
    await expect.poll(hidden).toBe(0);
  });
});
