/** `cargo xtask measure-device`: what playing on the device saves, beside the last release. It needs Linux. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { otherDeviceOf } from "../tests/support/bus";
import { test as base } from "../tests/support/fixtures";
import { button, goHome, NEXT_CONTROL, nextControl } from "../tests/support/playing";
import { Server } from "../tests/support/server";

const ROUND_TRIP_MS = 400;
const PEOPLE = 10;
const TAPS = 20;
const THINKING_MS = 2500;
/** This is long enough for several of the rarest uploads. */
const PLAYING_MS = 180_000;
const IDLE_MS = 30_000;
const GAMES = ["Pallanguzhi", "Pachisi"];

const cpuMs = (pid) =>
  readdirSync(`/proc/${pid}/task`)
    .map((task) => Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"), 10))
    .reduce((sum, ns) => sum + ns / 1e6, 0);

/** Runs in the page: the time from a tap until the frame that shows its result. */
function timeTap(selector) {
  const [main, began] = [document.querySelector("main"), performance.now()];
  return new Promise((resolve) => {
    const drawn = () => resolve(performance.now() - began);
    new MutationObserver(() => requestAnimationFrame(drawn)).observe(main, {
      attributeFilter: ["data-position"],
    });
    [...document.querySelectorAll(selector)].at(-1).click();
  });
}

async function startAgainstMaster(page, game) {
  // The last release has no engine to wait for.
  await page.waitForLoadState("networkidle");
  await goHome(page);
  // Its first screen differs too, and so does its name for the level.
  await page.evaluate((game) => location.assign(`#/options/${game.toLowerCase()}`), game);
  await page.getByRole("radio", { name: /^(Master|Elephant)$/ }).check();
  await button(page, "Start").click();
}

const isOver = async (page) => (await nextControl(page).textContent()).trim() === "Play again";

async function cpuForEachTap(server, pages) {
  const taps = PLAYING_MS / THINKING_MS;
  const playFor = async (page, index) => {
    await sleep((index * THINKING_MS) / PEOPLE);
    for (let tap = 0; tap < taps; tap++) {
      const controls = (await isOver(page)) ? nextControl(page) : page.locator(NEXT_CONTROL);
      await controls.nth((index + 7 * tap) % (await controls.count())).click();
      await sleep(THINKING_MS);
    }
  };
  await sleep(THINKING_MS);
  const [began, before] = [performance.now(), cpuMs(server.pid)];
  await Promise.all(pages.map(playFor));
  // This sends whatever is left, so that every tap is paid for.
  for (const page of pages) await goHome(page);
  await sleep(THINKING_MS);
  const [took, playing] = [performance.now() - began, cpuMs(server.pid) - before];
  // What a server does with nobody there does not grow with its players.
  for (const page of pages) await page.close();
  await sleep(THINKING_MS);
  const rested = cpuMs(server.pid);
  await sleep(IDLE_MS);
  const idle = ((cpuMs(server.pid) - rested) * took) / IDLE_MS;
  return (playing - idle) / PEOPLE / taps;
}

for (const [name, binary] of [
  ["The last release", join(process.env.THINNAI_RELEASED ?? "", "release/thinnai")],
  ["Today", process.env.THINNAI_BINARY],
]) {
  const test = base.extend({
    server: async ({ browserName: _ }, use) => {
      const server = new Server("");
      await server.start(binary);
      await use(server);
      await server.remove();
    },
  });

  for (const game of GAMES) {
    test(`${name}: a tap at ${game}`, async ({ device, server }) => {
      const [page, times] = [await device(), []];
      await page.routeWebSocket(/ws$/, (near) => {
        const far = near.connectToServer();
        near.onMessage((text) => setTimeout(() => far.send(text), ROUND_TRIP_MS / 2));
        far.onMessage((text) => setTimeout(() => near.send(text), ROUND_TRIP_MS / 2));
      });
      await page.goto(server.url);
      await startAgainstMaster(page, game);
      while (times.length < TAPS) {
        if (await isOver(page)) await startAgainstMaster(page, game);
        else times.push(await page.evaluate(timeTap, NEXT_CONTROL));
        await sleep(700);
      }
      const [median, longest] = [TAPS >> 1, -1].map((at) => times.sort((a, b) => a - b).at(at));
      console.log(
        `${name}, ${game}: median ${median.toFixed(0)} ms, longest ${longest.toFixed(0)} ms`,
      );
    });

    for (const isLinked of name === "Today" ? [false, true] : [false]) {
      const title = `${name}: the server's work at ${game}${isLinked ? ", with a second device" : ""}`;
      test(title, async ({ device, server }) => {
        const pages = [];
        while (pages.length < PEOPLE) pages.push(await device(server.url));
        for (const page of pages) {
          if (isLinked) await (await otherDeviceOf(page, device)).close();
          await startAgainstMaster(page, game);
        }
        console.log(`${title}: ${(await cpuForEachTap(server, pages)).toFixed(2)} ms for each tap`);
      });
    }
  }
}
