/** Times the start of a round for 200 players, and how far the wall of their 100 boards lags. */

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "../tests/support/fixtures";
import { test } from "../tests/support/gathering";

const PLAYERS = 200;
const ROUNDS = 3;
/** A table moves this often on average, which is about five times as fast as people play. */
const MOVE_MS = 3000;
const WATCHED_MS = 20_000;

const percentile = (values, share) =>
  Math.round([...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)]);

/** Runs in the page, and notes when each version of each board has been drawn. */
function watchTiles() {
  window.drawn = [];
  const note = (changes) => {
    const versions = changes.map(({ target }) => ({ ...target.dataset }));
    // The second frame begins only when the first has been painted.
    requestAnimationFrame(() =>
      requestAnimationFrame(() =>
        window.drawn.push(...versions.map((it) => ({ ...it, at: Date.now() }))),
      ),
    );
  };
  new MutationObserver(note).observe(document.body, {
    subtree: true,
    attributeFilter: ["data-version"],
  });
}

for (const [game, rules] of [
  ["pallanguzhi", "traditional rounds=4"],
  ["pachisi", "standard solo=2"],
]) {
  test(`a contest of ${game}`, async ({ device, pupil }) => {
    const teacher = pupil();
    const address = await teacher.found({ title: "Festival", game, name: "Teacher" });
    const members = Array.from({ length: PLAYERS }, (_, index) => index + 1);
    const pupils = await Promise.all(
      members.map((number) => pupil().join(address, `Player ${number}`, "view")),
    );
    let made = [];
    for (const each of pupils) {
      each.think = () => sleep(MOVE_MS * (0.5 + Math.random()));
      each.moved = (table, version) => made.push({ table, version, at: Date.now() });
    }
    const format = { kind: "swiss", rounds: ROUNDS };
    const plan = { format, game, rules, two_games: false, computer: false, move_seconds: 60 };
    await teacher.order({ type: "plan", plan, members });
    const wall = await device(address.replace("/gathering/", "/wall/"), {
      viewport: { width: 1920, height: 1080 },
    });
    await wall.getByText("The contest is ready").waitFor();
    await wall.evaluate(watchTiles);

    const [starts, walls, lags] = [[], [], []];
    for (let round = 1; round <= ROUNDS; round++) {
      const began = performance.now();
      await teacher.order({ type: "start-round", round });
      await expect.poll(() => pupils.every(({ seatedAt }) => seatedAt > began)).toBe(true);
      starts.push(Math.round(Math.max(...pupils.map(({ seatedAt }) => seatedAt)) - began));
      await wall.waitForFunction(
        (count) => document.querySelectorAll("[data-table] .layer").length >= count,
        PLAYERS / 2,
      );
      await wall.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      walls.push(Math.round(performance.now() - began));
      made = [];
      await sleep(WATCHED_MS);
      const moves = [...made];
      await sleep(5000);
      const drawn = await wall.evaluate(() => window.drawn);
      const shownAt = ({ table, version }) =>
        drawn.find((it) => it.table === table && it.version >= version)?.at;
      lags.push(...moves.map((move) => (shownAt(move) ?? Infinity) - move.at));
      await teacher.order({ type: "end-round", round });
      await wall.getByText(/is over/).waitFor();
      await sleep(2000);
    }
    const rate = (lags.length / ROUNDS / (WATCHED_MS / 1000)).toFixed(0);
    console.log(`${game}: all ${PLAYERS} at their tables after ${starts.join(", ")} ms`);
    console.log(`  the wall drawn after ${walls.join(", ")} ms`);
    console.log(
      `  at ${rate} moves a second, it lags ${[0.5, 0.99, 1].map((share) => percentile(lags, share)).join(" / ")} ms (median / p99 / most)`,
    );
  });
}
