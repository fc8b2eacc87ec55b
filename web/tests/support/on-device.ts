/** What a device keeps, and what it plays with no server. */

import { expect } from "./fixtures";
import { cup, headline, position } from "./playing";

export const ready = (page) => page.getByText("Ready to play with no connection").waitFor();

export const moves = (page) => page.getByRole("region", { name: "Moves" }).getByRole("listitem");

/** Sows cup 4 against the computer, and returns the position after its reply. */
export async function openWithCupFour(page) {
  await cup(page, 4).click();
  await expect(moves(page)).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your turn");
  return position(page);
}

/** Runs `use` in the page, with one of the device's IndexedDB stores, and returns its request's result. */
export async function inStore(page, name, use, given) {
  const within = name === "notebooks" ? "thinnai-practice" : "thinnai";
  // Opening a database before the engine has made it would leave an empty one in its place.
  const made = async () => (await indexedDB.databases()).map((each) => each.name);
  await expect.poll(() => page.evaluate(made)).toContain(within);
  const run = async ([within, name, use, given]) => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await result(indexedDB.open(within));
    const store = database.transaction(name, "readwrite").objectStore(name);
    const found = await result(store[use](...given));
    database.close();
    return found;
  };
  return page.evaluate(run, [within, name, use, given ?? []]);
}

export const storedEntries = async (page) =>
  (await inStore(page, "entries", "getAll")).map((entry) => JSON.parse(entry));
