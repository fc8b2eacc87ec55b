import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SearchPool } from "../../src/engine/search-pool";

let workers = [];

function start() {
  const worker = { tasks: [], ended: false };
  workers.push(worker);
  return {
    postMessage(message) {
      if (message === "end") worker.ended = true;
      else worker.tasks.push([message.json, message.deadline]);
    },
  };
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers({ now: 0 });
});
afterEach(() => vi.useRealTimers());

test("the computer has its whole time while a hint is still being worked out", () => {
  const pool = new SearchPool(start, () => {});
  pool.search("a", "hint", true);
  vi.advanceTimersByTime(100);
  pool.think("", "move");
  expect(workers.map(({ tasks }) => tasks)).toEqual([[["hint", 1850]], [["move", 1950]]]);
});

test("moves that are taken back at once never make a third Worker", () => {
  const pool = new SearchPool(start, () => {});
  for (let move = 0; move < 5; move++) {
    pool.think("", "move");
    pool.cancel("");
  }
  expect(workers.map(({ ended }) => ended)).toEqual([false, false]);
});

test("a review that is cancelled ends its Worker", () => {
  const pool = new SearchPool(start, () => {});
  pool.search("a", "review", false);
  pool.cancel("a");
  expect(workers.map(({ ended }) => ended)).toEqual([true]);
});
