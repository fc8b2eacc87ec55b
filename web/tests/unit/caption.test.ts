import "../bare-page";
import { expect, test } from "vitest";
import { seatingOf } from "../../src/games";
import { captionOf } from "../../src/sharing/caption";
import { against } from "../../src/study/study.svelte";

test("a Pachisi puzzle's picture names the colour to move, though it is the solver's own", () => {
  const board = { game: "pachisi", rules: { solo: 2 }, colours: [], throw: { score: 25 } };
  const game = { board, seats: ["Y", "B"], sides: [["Y"], ["B"]], turn: { seat: "B" } };
  const seating = seatingOf({
    game,
    seats: { Y: against("")("Y", "B"), B: against("")("B", "B") },
  });
  expect(captionOf({ game }, seating).slice(0, 2)).toEqual([
    "Black’s turn",
    "A throw of 25 is waiting to be played.",
  ]);
});
