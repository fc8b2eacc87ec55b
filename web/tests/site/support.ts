import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAUNCH } from "../../playwright.config";
import { test as base, expect, guard } from "../support/fixtures";
import { cup, headline, position } from "../support/playing";

export const test = base.extend({
  /** Starts a browser with a profile on disk, which is the same one each time in a test. */
  launch: async ({ playwright, server, settings }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "thinnai-profile-"));
    const [faults, contexts] = [[], []];
    await use(async (preferences) => {
      if (preferences) {
        mkdirSync(join(folder, "Default"));
        writeFileSync(join(folder, "Default/Preferences"), JSON.stringify(preferences));
      }
      const context = await playwright.chromium.launchPersistentContext(folder, LAUNCH);
      contexts.push(context);
      await guard(context, server, preferences ? undefined : settings, faults);
      const page = await context.newPage();
      await page.goto(server.url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    rmSync(folder, { recursive: true, maxRetries: 5 });
    expect(faults).toEqual([]);
  },
});

export const ready = (page) => page.getByText("Ready to play with no connection").waitFor();

export const moves = (page) => page.getByRole("region", { name: "Moves" }).getByRole("listitem");

/** Sows cup 4 against the computer, and returns the position after its reply. */
export async function openWithCupFour(page) {
  await cup(page, 4).click();
  await expect(moves(page)).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your turn");
  return position(page);
}

/** Runs `use` in the page, with one of the site's IndexedDB stores, and returns its request's result. */
export function inStore(page, name, use, given) {
  const run = async ([name, use, given]) => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await result(
      indexedDB.open(name === "notebooks" ? "thinnai-practice" : "thinnai"),
    );
    const store = database.transaction(name, "readwrite").objectStore(name);
    const found = await result(store[use](...given));
    database.close();
    return found;
  };
  return page.evaluate(run, [name, use, given ?? []]);
}

export const storedEntries = async (page) =>
  (await inStore(page, "entries", "getAll")).map((entry) => JSON.parse(entry));
