/** Finding one's family's rules, and keeping and sending them. */

import { expectInStep, playTogether, shownLink, sitDown } from "../../support/company";
import { expect, SIZES, test } from "../../support/fixtures";
import {
  button,
  card,
  choose,
  chooseWay,
  expectPosition,
  goHome,
  link,
  resultScores,
  startWith,
  unfold,
} from "../../support/playing";

test.use(SIZES.phone);

const KASI_START = "12,12,12,1,12,12,12/12,12,12,1,12,12,12 0,0 S";
const STANDARD_START = "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S";

const title = (page) => page.getByRole("heading", { level: 2 }).first();
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const openOptions = (page, game) => card(page, game).click();
const wayLine = (page) => button(page, /Way of playing$/);
const chosenWay = (page) => page.getByRole("dialog").locator('[aria-current="true"] strong');

async function seeRules(page) {
  await unfold(page, "More options");
  await link(page, "See, keep or send these rules").click();
}

async function playThisWay(page, choices = {}) {
  await link(page, "Play this way").click();
  await choose(page, choices);
  await button(page, /^(Start|Invite)$/).click();
}

async function answer(page, game, answers) {
  await openOptions(page, game);
  await wayLine(page).click();
  await link(page, "How did your family play?").click();
  for (const [index, words] of answers.entries()) {
    await page.getByText(`Question ${index + 1}.`).waitFor();
    await page.getByRole("button", { name: words }).click();
  }
}

test("the questions lead to Kasi Pandi, and a guest plays its two rounds", async ({
  page,
  device,
}) => {
  await answer(page, "Pallanguzhi", [
    "The next one along",
    "they were kasis",
    "taken at once",
    "The owner of that row",
    "The cup beyond it",
    "the other player was next",
    "I do not remember",
    "To the left",
    "Twelve",
  ]);
  await expect(title(page)).toHaveText("Kasi Pandi");
  await playThisWay(page, { with: "Someone far away" });
  const guest = await device(await shownLink(page), SIZES.phone);
  await unfold(guest, "Your name");
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("Kasi Pandi");
  await expect(guest.getByRole("list", { name: "Rules" }).getByRole("listitem")).toContainText([
    "12 a cup",
    "reaches six",
    "2 rounds",
    "kasis",
    "clockwise",
  ]);
  await sitDown(guest, "Meena");
  await expectPosition(page, KASI_START);

  // The moves are always the first open, so this is the same game every time.
  const both = [page, guest];
  await playTogether(both);
  for (const each of both) await button(each, "Fill the cups").click();
  await expectPosition(guest, / N round=2$/);
  await playTogether(both);
  await expectInStep(...both);
  await expectPosition(page, / - round=2$/);
  const [own, other] = await resultScores(guest);
  expect(own + other).toBe(146);
});

test("the questions lead to Chopat's customs, and one can go back through them", async ({
  page,
}) => {
  await answer(page, "Pachisi", [
    "anyone captured anyone",
    "Seven",
    "All mouths down: 7",
    "Only a big throw",
    "you had to move",
    "both at once",
    "round again",
  ]);
  await button(page, "Previous question").click();
  await page.reload();
  await expect(title(page)).toHaveText("Could you go home without having captured anyone?");
  for (const words of [/round again/, /The third was lost/]) await button(page, words).click();
  await expect(title(page)).toHaveText("Chopat style");
});

test("each of a question's boards plays in turn, even at instant speed", async ({ page }) => {
  await answer(page, "Pallanguzhi", ["The next one along"]);
  const [taken, claimed] = ["like any other", "they were kasis"].map((name) =>
    page.getByRole("button", { name }),
  );
  await expect(claimed.locator(".claim")).toHaveCount(1);
  await expect(taken.locator(".mark.won")).toHaveText("+7");
});

test("rules can be named, kept, made the usual game, and removed with an undo", async ({
  page,
}) => {
  await answer(page, "Pallanguzhi", ["The next one along", "they were kasis"]);
  await button(page, "Skip the rest").click();
  await expect(title(page)).toHaveText("House rules");
  await page.getByRole("textbox").fill("Paati’s <b>way</b>");
  await button(page, "Keep these rules").click();
  await expect(title(page)).toHaveText("Paati’s <b>way</b>");

  await page.evaluate(() => location.assign("#/rules/pallanguzhi/standard_shells=5"));
  await expect(title(page)).toHaveText("House rules");
  await page.getByRole("textbox").fill("Paati’s <b>way</b>");
  await button(page, "Always play this way").click();
  await expect(page.getByText("You keep other rules under that name.")).toBeVisible();

  await goHome(page);
  await startWith(page, "Pallanguzhi");
  await expectPosition(page, STANDARD_START);

  await goHome(page);
  await openOptions(page, "Pallanguzhi");
  await chooseWay(page, "Paati’s <b>way</b>");
  await seeRules(page);
  await button(page, "Always play this way").click();
  await goHome(page);
  await page.reload();
  await startWith(page, "Pallanguzhi");
  await expectPosition(page, "6,6,6,1,6,6,6/6,6,6,1,6,6,6 0,0 S");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Paati’s <b>way</b>");

  await goHome(page);
  await openOptions(page, "Pallanguzhi");
  await seeRules(page);
  await button(page, "Remove").click();
  await page.reload();
  await button(page, "Undo").click();
  await goHome(page);
  await openOptions(page, "Pallanguzhi");
  await seeRules(page);
  await button(page, "Remove").click();
  await goHome(page);
  await startWith(page, "Pallanguzhi");
  await expectPosition(page, STANDARD_START);
  await goHome(page);
  await openOptions(page, "Pallanguzhi");
  await wayLine(page).click();
  await expect(page.getByRole("dialog").locator("[aria-current]")).toHaveCount(7);
});

test("a link carries the rules and their name, and changes nothing until asked", async ({
  page,
  device,
}) => {
  const name = "பாட்டி (100% / ours).";
  await openOptions(page, "Pachisi");
  await choose(page, { Sides: "Two colours", "Two of a colour on one square": "Are safe" });
  await seeRules(page);
  await page.getByRole("textbox").fill(name);
  await button(page, "Send them as a link").click();
  const sent = await shownLink(page);
  expect(sent).toMatch(/#\/rules\/pachisi\/standard_solo=2_pairs=safe\/[\w%]+$/);

  const other = await device(`${sent}).`);
  await expect(title(other)).toHaveText(name);
  expect(await other.evaluate(() => Object.keys(localStorage))).toEqual(["thinnai.settings"]);
  await playThisWay(other);
  await expectPosition(other, /^Y:0,0,0,0\* B:0,0,0,0\* Y/);

  await other.goto(sent.replace(/%\w\w%\w\w%20.*/, ""));
  await expect(title(other)).toHaveText("House rules");
  await other.goto(sent.replace(/fe\/.*/, ""));
  await expect(other.getByRole("alert")).toContainText('pairs cannot be "sa"');
});

test("a browser that keeps nothing says so", async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    location.assign("#/rules/pallanguzhi/traditional_kasi=yes");
  });
  await button(page, "Keep these rules").click();
  await expect(page.getByText("not letting anything be kept")).toBeVisible();
});

test("a named way stops being the chosen one when its rules change, and a kept one keeps its name at any length", async ({
  page,
}) => {
  await openOptions(page, "Pallanguzhi");
  await choose(page, { way: "In rounds", Length: "4 rounds" });
  await expect(wayLine(page)).toContainText("In rounds");
  await choose(page, { "Shells in each cup": "4" });
  await expect(wayLine(page)).toContainText("House rules");
  await wayLine(page).click();
  await expect(chosenWay(page)).toHaveCount(0);
  await button(page, "Close").click();
  await seeRules(page);
  await page.getByRole("textbox").fill("Ours");
  await button(page, "Keep these rules").click();
  await link(page, "Play this way").click();
  await choose(page, { Length: "1 round" });
  await wayLine(page).click();
  await expect(chosenWay(page)).toHaveText("Ours");
});

test("an invitation can be to any named way", async ({ page, device }) => {
  await startWith(page, "Pallanguzhi", { with: "Someone far away", way: "Vamana Guntalu" });
  const guest = await device(await shownLink(page));
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("Vamana Guntalu");
  await expect(guest.getByText("Round 1 of 2")).toBeVisible();
});

test("options stored before there were house rules open as they were", async ({ page }) => {
  await page.evaluate(() => {
    const stored = { preset: "traditional", rounds: "3", shells: "5", pasu: "none", far: "person" };
    localStorage["thinnai.options.pallanguzhi"] = JSON.stringify(stored);
  });
  await openOptions(page, "Pallanguzhi");
  await expect(wayLine(page)).toContainText("Ali Guli Mane, family style");
  await expect(radio(page, "Together here")).toBeChecked();
  await unfold(page, "More options");
  await expect(radio(page, "3 rounds")).toBeChecked();
  await button(page, "Start").click();
  await expect(page.getByText("Round 1 of 3")).toBeVisible();
});

// Browsers and messages hold these forms, so they must open in every later release.
test("rules that were kept, and a link that was sent, open as they were", async ({ page }) => {
  await page.evaluate(() => {
    const rules = "traditional shells=4 rounds=2 then=sow-on";
    const stored = { kept: [{ name: "Ours", rules }], usual: rules };
    localStorage["thinnai.ways.pallanguzhi"] = JSON.stringify(stored);
    location.hash = "#/rules/pachisi/standard_solo=2_pieces=2_cut=yes/Nani%20ji";
  });
  await page.reload();
  await expect(title(page)).toHaveText("Nani ji");
  await playThisWay(page);
  await expect(page.getByRole("img", { name: "has yet to capture" })).toHaveCount(2);
  await goHome(page);
  await startWith(page, "Pallanguzhi");
  await expectPosition(page, "4,4,4,4,4,4,4/4,4,4,4,4,4,4 0,0 S");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ours");
});

test("a hint under an option follows an answer that is a number", async ({ page }) => {
  await openOptions(page, "Pachisi");
  await choose(page, { Cowries: "Seven" });
  await expect(page.getByText("Big throws come more often.")).toBeVisible();
});

test("throwing for a partner is dropped when there are no partners", async ({ page }) => {
  await openOptions(page, "Pachisi");
  await choose(page, { way: "Quick", Sides: "Two colours" });
  await expect(wayLine(page)).toContainText("Quick");
  await unfold(page, "More options");
  await expect(page.getByRole("group", { name: "A colour that is all home" })).toHaveCount(0);
  await button(page, "Start").click();
  await expectPosition(page, /^Y:0,0\* B:0,0\* Y/);
});
