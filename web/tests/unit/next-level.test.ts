import { expect, test, vi } from "vitest";
import { Seating } from "../../src/board/seating";
import { offerAfter } from "../../src/screens/table/ending/next-level";

// The games' own modules need a browser.
vi.mock("../../src/games", () => ({ seatingOf: (view) => new Seating(view, { byColour: false }) }));

/** Games from the latest back, each as a level and whether it was won. */
function offer(games, about = 0) {
  const listed = games.split(" ").map((each, table) => ({
    table,
    view: {
      game: { seats: ["S", "N"], sides: [["S"], ["N"]], board: { game: "pallanguzhi" } },
      seats: { S: { kind: "person", here: true }, N: { kind: "computer", bot: each.slice(0, -1) } },
      result: { winners: { "+": ["S"], "-": ["N"], "=": [] }[each.at(-1)], handed_over: [] },
    },
  }));
  return offerAfter(about, listed)?.level;
}

test.each([
  ["casual+ casual+ casual+ casual-", "strong"],
  ["casual+ master- casual+ casual+", "strong"],
  ["strong- strong- strong-", "casual"],
  ["casual+ casual+", undefined],
  ["casual+ casual= casual+ casual+", undefined],
  ["master+ master+ master+", undefined],
  ["beginner- beginner- beginner-", undefined],
  ["greedy+ greedy+ greedy+", undefined],
])("after %s the offer is %s", (games, level) => {
  expect(offer(games)).toBe(level);
});

test("an old result makes no offer", () => {
  expect(offer("casual+ casual+ casual+ casual+", 1)).toBeUndefined();
});
