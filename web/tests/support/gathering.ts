import { readFileSync } from "node:fs";
import { test as base } from "./fixtures";
import { button, goToPlace, link } from "./playing";
import { Pupil } from "./pupil";

export const test = base.extend({
  /** Makes a member with no browser, which is closed when the test ends. */
  pupil: async ({ server }, use) => {
    const all = [];
    await use((at = server, secret = undefined) => {
      all.push(new Pupil(at, secret));
      return all.at(-1);
    });
    for (const pupil of all) pupil.close();
  },
});

export const heading = (page, name) => page.getByRole("heading", { name, exact: true });

/** Starts a gathering from the first screen. Returns its link and its code. */
export async function found(page, title) {
  await goToPlace(page, "You", "Start a gathering");
  await page.getByLabel("The gathering’s name").fill(title);
  await page.getByLabel("Your name").fill("Teacher");
  await button(page, "Make the gathering").click();
  const address = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  return { address, code: await page.locator(".code").textContent() };
}

export async function typeCode(page, code) {
  await button(page, "Enter a code").click();
  await page.getByRole("textbox").fill(code);
  await button(page, "Find the game").click();
}

export async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await link(page, "Show all boards").waitFor();
  return page;
}

/** `choices` maps each question to its answer. */
export async function plan(page, choices = {}) {
  await link(page, "Hold a contest").click();
  for (const [name, answer] of Object.entries(choices)) {
    await page
      .getByRole("group", { name, exact: true })
      .getByLabel(answer, { exact: true })
      .check();
  }
  await button(page, "Set up the contest").click();
  await heading(page, "The contest is ready").waitFor();
}

/** Presses a button, and then the one of the same name that confirms it. */
export async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole("dialog", { name }), name).click();
}

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}
