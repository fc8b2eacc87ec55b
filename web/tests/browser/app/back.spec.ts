import { expect, test } from "../../support/fixtures";
import {
  button,
  expectPosition,
  fromMenu,
  goToPlace,
  link,
  playToResult,
  position,
  sitAt,
  startWith,
} from "../../support/playing";
import { studied } from "../../support/studying";

const dialog = (page) => page.getByRole("dialog");
const expectScreen = (page, title) =>
  expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
const back = (page) => page.evaluate(() => history.back());
const entries = (page) => page.evaluate(() => history.length);

test("Back closes a dialog and stays in the game, and the next Back leaves it", async ({
  page,
}) => {
  await startWith(page, "Pallanguzhi");
  const start = await position(page);
  for (const path of [["Menu"], ["Menu", "How to play"], ["Menu", "Resign"]]) {
    for (const name of path) await button(page, name).click();
    await back(page);
    await expect(dialog(page)).toBeHidden();
    await expectPosition(page, start);
  }
  await back(page);
  await expectScreen(page, "Thinnai");
});

test("dialogs that were closed in other ways cost no Back, either way", async ({ page }) => {
  await startWith(page, "Pallanguzhi");
  for (const close of [
    () => button(page, "Close").click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(2, 2),
    () => page.reload(),
  ]) {
    await button(page, "Menu").click();
    await close();
    await expect(dialog(page)).toBeHidden();
  }
  await expectScreen(page, "Pallanguzhi");
  await back(page);
  await expectScreen(page, "Thinnai");
  await page.goForward();
  await expectScreen(page, "Pallanguzhi");
});

test("from the history, either Back returns to the game whose guide led there", async ({
  page,
}) => {
  await startWith(page, "Pallanguzhi");
  const [start, before] = [await position(page), await entries(page)];
  for (const leave of [() => link(page, "Back").click(), () => back(page)]) {
    await fromMenu(page, "How to play");
    await link(page, "The story of the games").click();
    await expectScreen(page, "The story of the games");
    expect(await entries(page)).toBe(before + 1);
    await page.reload();
    await leave();
    await expectPosition(page, start);
  }
  await back(page);
  await expectScreen(page, "Thinnai");
});

test("a review leads back to its result, or to the list, whichever it came from", async ({
  page,
}) => {
  await sitAt(page, "standard", "0,0,0,0,0,0,1/0,2,0,0,3,0,0 44,34 S", "Sn");
  await playToResult(page);
  await link(page, "Review").click();
  await button(page, "Save the game").click();
  await button(page, "Close").click();
  await link(page, "Back").click();
  await expect(dialog(page)).toHaveAccessibleName("You win!");
  await link(dialog(page), "Choose a game").click();
  await goToPlace(page, "You", "All your games");
  await page.getByRole("link", { name: /^Pallanguzhi ·/ }).click();
  await link(page, "Back").click();
  await expectScreen(page, "Your games");
});

test("a page opened by its address leads up to the first screen, not round in a circle", async ({
  device,
  server,
}) => {
  const page = await device(`${server.url}#/history`);
  await link(page, "Back").click();
  await expectScreen(page, "Learn");
  await link(page, "Play").click();
  await expectScreen(page, "Thinnai");
});

test("the arrow leads to wherever one came from, and one Back leaves all the family questions", async ({
  page,
}) => {
  await goToPlace(page, "Learn", "Today’s puzzle");
  const first = await studied(page);
  await button(page, "Another puzzle").click();
  await expect(page.locator("main[data-study]")).not.toHaveAttribute("data-study", first);
  await link(page, "Back").click();
  await expectScreen(page, "Learn");

  await goToPlace(page, "Play", "Pachisi");
  await button(page, /Way of playing$/).click();
  await link(page, "How did your family play?").click();
  for (const number of [1, 2, 3]) {
    await page.getByText(`Question ${number}.`).waitFor();
    await button(page, "I do not remember").click();
  }
  await page.getByText("Question 4.").waitFor();
  await back(page);
  await page.getByText("Question 3.").waitFor();
  await button(page, "Skip the rest").click();
  await link(page, "Play this way").waitFor();
  await back(page);
  await button(page, "Start").click();
  await position(page);
  await link(page, "Back").click();
  await expectScreen(page, "Thinnai");
});
