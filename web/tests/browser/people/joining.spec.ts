import { wordsIn } from "../../catalogues";
import {
  expectInStep,
  invite,
  linkBehind,
  linkField,
  pairUp,
  playTogether,
  seatRow,
  shownLink,
  sitDown,
} from "../../support/company";
import { expect, SIZES, test } from "../../support/fixtures";
import { atEachSize, misfits } from "../../support/misfits";
import {
  button,
  caption,
  cup,
  fromMenu,
  headline,
  SHORT,
  startWith,
  unfold,
} from "../../support/playing";
import { throwCheck } from "../../support/studying";

test("a fresh browser gets from the link to its first move in one tap, in its own language", async ({
  page,
  device,
}) => {
  const t = wordsIn("ta");
  await startWith(page, "Pallanguzhi", {
    with: "Someone far away",
    "Who starts": "Far row",
    "Shells in each cup": "5",
  });
  const guest = await device(`${await shownLink(page)}).`, { ...SIZES.phone, locale: "ta-IN" });
  await expect(button(guest, t("sit-down"))).toBeInViewport({ ratio: 1 });
  await button(guest, t("sit-down")).tap();
  await expect(headline(guest)).toHaveText(t("turn-yours"));
  await expect(guest.locator("main")).toHaveAttribute("data-position", /^5,5,5,5,5,5,5\//);
  await guest.locator(".playable").first().tap();
  await expect(headline(page)).toHaveText("Your turn");
});

test("a link opens its table though a chat app has escaped it", async ({ page, device }) => {
  const [site, fragment] = (await invite(page, "Pallanguzhi")).split("#");
  const escaped = encodeURIComponent(fragment);
  for (const rest of [`#${escaped}`, `%23${fragment}`, `%23${escaped}`])
    await expect(button(await device(site + rest), "Sit down and play"), rest).toBeVisible();
});

test("a link preview, a look and a watcher take no seat", async ({ page, device, request }) => {
  const link = await invite(page, "Pallanguzhi");
  expect(await (await request.get(link)).text()).toContain("og:title");
  const looker = await device(link);
  await unfold(looker, "Your name");
  await button(looker, "Just watch").click();
  const watcher = await device(await linkBehind(page, "A link for watching"));
  await cup(page, 4).click();
  await expect(page.locator(".log li")).toHaveCount(1);
  await expectInStep(page, looker, watcher);
  await expect(watcher.locator('.cup[aria-disabled="false"]')).toHaveCount(0);
  await expect(headline(page)).toHaveText("Waiting for players");
  await button(page, "Invite").click();
  await expect(page.getByText("2 people are watching.")).toBeVisible();

  await sitDown(await device(link));
  const late = await device(link);
  await expect(late.getByText("Every seat is taken.")).toBeVisible();
  const stranger = await device(page.url());
  await expect(stranger.getByText("ask for an invitation")).toBeVisible();
});

test("a code read out on the phone leads to the seat, and the name is remembered", async ({
  page,
  device,
  server,
}) => {
  await invite(page, "Pallanguzhi");
  const code = await page.getByText(/^\d{3} \d{3} \d{3}$/).textContent();
  const guest = await device(server.url);
  await button(guest, "Enter a code").click();
  await guest.getByRole("textbox").fill("12345");
  await guest.keyboard.press("Enter");
  await expect(guest.getByRole("alert")).toContainText("Check the nine digits");
  await guest.getByRole("textbox").fill(code.replace(/\d/g, (digit) => "௦௧௨௩௪௫௬௭௮௯"[digit]));
  await guest.keyboard.press("Enter");
  await guest.getByText("You are invited").waitFor();
  await sitDown(guest, "பாட்டி");
  await expect(caption(page)).toHaveText("பாட்டி has sat down.");

  await page.goto(server.url);
  await guest.goto(await invite(page, "Pachisi"));
  await unfold(guest, "Your name");
  await expect(guest.getByRole("textbox")).toHaveValue("பாட்டி");
});

test("in Pachisi a guest sees the partners, and the host gives the rest to the computer", async ({
  page,
  device,
}) => {
  const link = await invite(page, "Pachisi");
  await page.getByLabel("Your name").fill("Ravi");
  await page.keyboard.press("Enter");
  const guest = await device(link);
  await expect(guest.locator("header")).toContainText(/Ravi invites you to play\s*Pachisi/);
  await expect(guest.locator("form").getByRole("button")).toHaveText(["Sit down and play"]);
  await expect(guest.locator(".side").first()).toContainText(/Partners: Ravi and Black\s*Ravi/);
  await sitDown(guest, "", "B");
  await expect(seatRow(page, "B")).toContainText("Your partner");
  for (const seat of ["R", "G"]) {
    const give = button(seatRow(page, seat), "Give to the computer");
    await give.click();
    await button(page, "Give to the computer").click();
    await expect(give).toBeHidden();
  }
  await expect(page.getByRole("dialog")).toBeHidden();
  await playTogether([page, guest], 8);
  await expectInStep(page, guest);
});

test("a private link moves a seat once, and the host can reopen a lost one", async ({
  page,
  device,
}) => {
  const { guest, link } = await pairUp(page, device);
  const secret = await linkBehind(guest, "Change device");
  const tablet = await device(secret);
  await button(tablet, "Play on this device").click();
  await expect(caption(guest)).toHaveText("This device no longer has a seat.");
  await expect((await device(secret)).getByRole("heading")).toContainText("used already");
  await playTogether([page, tablet], 3);

  await tablet.context().close();
  await fromMenu(page, "Players");
  await button(page, "Reopen the seat").click();
  await expect(page.getByRole("dialog")).toContainText("If Meena has lost their device");
  await button(page, "Reopen the seat").click();
  const fresh = await shownLink(page);
  await expect((await device(link)).getByText("Only a newer link gives")).toBeVisible();
  const newPhone = await device(fresh);
  await unfold(newPhone, "Your name");
  await expect(newPhone.getByRole("textbox")).toHaveValue("Meena");
  await sitDown(newPhone);
  await expect(caption(page)).toHaveText("Meena has sat down.");
  await expect(headline(newPhone)).toHaveText("Your turn");
  await expectInStep(page, newPhone);
});

test("on loopback the invitation says that nobody else can open it, and what to do", async ({
  page,
}) => {
  await invite(page, "Pallanguzhi");
  await expect(page.getByRole("dialog")).toContainText(
    /Nobody else can open this link.*thinnai serve --lan/s,
  );
  await expect(button(page, "Copy the link")).toBeHidden();
  await expect(page.getByRole("img", { name: "QR code" })).toBeHidden();
});

test.describe("with a public address", () => {
  test.use({ flags: "--public-url https://games.example.org/thinnai" });

  test("links use it, and the share sheet gets them", async ({ page }) => {
    await page.evaluate(() => {
      navigator.share = async (data) => Object.assign(window, { shared: data });
    });
    await invite(page, "Pachisi");
    await expect(linkField(page)).toHaveValue(/^https:\/\/games.example.org\/thinnai\/#\/table\//);
    await expect(page.getByText("Nobody else")).toBeHidden();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    for await (const size of atEachSize(page, [
      [320, 568],
      [1440, 900],
    ]))
      expect.soft(await page.evaluate(misfits), size).toEqual([]);
    await button(page, "Send the link").click();
    const shared = { text: "Come and play Pachisi with me!", url: await shownLink(page) };
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual(shared);
  });
});

test("over plain HTTP, the link can be copied and the throws are still checked", async ({
  device,
  server,
}) => {
  const host = await device(server.plainUrl);
  const withheld = () => [isSecureContext, navigator.clipboard, navigator.share, crypto.subtle];
  expect((await host.evaluate(withheld)).filter(Boolean)).toEqual([]);
  const options = { ...SHORT, Sides: "Two colours", with: "Someone far away" };
  await startWith(host, "Pachisi", options, "Y:70,84 B:70,84 Y");
  await button(host, "Copy the link").click();
  await expect(host.getByText("Copied.")).toBeVisible();
  await expect(host.getByText("Nobody else")).toBeHidden();
  const [link, field] = [await shownLink(host), host.getByLabel("Your name")];
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(link);
  await field.clear();
  await field.blur();

  const guest = await sitDown(await device(link));
  await playTogether([host, guest]);
  await expect(await throwCheck(guest)).toHaveText(/throws? checked: fair/);
});

test("a name stays text, is cut only between whole letters, and is refused if too long", async ({
  page,
  device,
}) => {
  const guest = await device(await invite(page, "Pallanguzhi"));
  await unfold(guest, "Your name");
  await guest.getByRole("textbox").fill("x".repeat(49));
  await button(guest, "Sit down and play").click();
  await expect(guest.getByRole("alert")).toContainText("up to 48 characters");
  const markup = "<img src=x>{$a}";
  await sitDown(guest, markup);
  await fromMenu(page, "Players");
  await expect(seatRow(page, "N")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);

  await fromMenu(guest, "Players");
  await guest.getByLabel("Your name").fill("கொ".repeat(20));
  await guest.keyboard.press("Enter");
  await expect(page.locator(".plate").first()).toContainText(` ${"கொ".repeat(6)}…`);
});
