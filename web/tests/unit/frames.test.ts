import { expect, test } from "vitest";
import { durations, LONGEST_TURN_MS } from "../../src/board/frames";

const frames = (count, ms) => Array.from({ length: count }, () => ({ scene: null, ms }));
const total = (times) => times.reduce((a, b) => a + b, 0);

test("a short turn keeps its pace", () => {
  expect(durations(frames(3, 200), 1.5)).toEqual([300, 300, 300]);
});

test.each([0.45, 1, 1.7])("at pace %d, a long turn starts in time and speeds up to fit", (pace) => {
  const times = durations([...frames(5000, 200), { scene: null, ms: 750, least: 450 }], pace);
  expect(total(times)).toBeLessThanOrEqual(LONGEST_TURN_MS);
  expect(total(times)).toBeGreaterThan(0.8 * LONGEST_TURN_MS);
  expect(times[0]).toBe(200 * pace);
  expect(times[100]).toBeLessThan(times[10]);
  expect(times.at(-1)).toBe(450 * Math.min(pace, 1));
});
