import "../bare-page";
import { expect, test } from "vitest";
import { seatingOf } from "../../src/games";
import * as pachisi from "../../src/games/pachisi/words/words";
import * as pallanguzhi from "../../src/games/pallanguzhi/words/words";
import { nameless } from "../../src/study/study.svelte";
import { askService } from "../engine";

/** Plays by the real rules between people, and returns the moves' steps. */
async function played(game, rules, position, actions) {
  const after = (index) =>
    askService({ type: "query", game, rules, position, actions: actions.slice(0, index + 1) });
  const replies = [];
  for (const index of actions.keys()) replies.push(await after(index));
  const [{ view }, moves] = [replies[0], replies.map(({ last }) => last)];
  const person = nameless(true);
  const seats = Object.fromEntries(view.seats.map((seat) => [seat, person]));
  return {
    moves,
    steps: moves.map(({ steps }) => steps),
    seating: seatingOf({ game: view, seats, first: view.seats[0] }),
  };
}

test.each([
  ["standard", "1,3,0,0,2,0,0/0,0,0,1,0,5,0 36,36", "1", "Player 1 +4. Pasu!"],
  ["standard", "1,0,0,0,0,0,2/1,0,0,0,0,5,0 37,38", "1", "Player 1 +5, opposite the empty cup"],
  ["standard", "1,0,1,3,1,0,1/0,5,0,3,0,1,0 42,26", "4", "so it ends after 1,000 lifts"],
  ["traditional", "0,0,2,0,0,0,2/3,0,0,0,0,0,1 38,38", "7", "Player 2 +4. Pasu!"],
  [
    "traditional",
    "1,0,0,5,0,0,2/0,0,0,3,0,0,1 36,36",
    "1",
    "+5, from the cup beyond the empty one",
  ],
  ["traditional opposite=yes", "1,0,0,0,0,0,2/0,0,0,3,0,0,1 41,36", "1", "+3, from the cup across"],
  ["traditional kasi=yes", "2,1,1,7,2,1,2/1,2,1,5,1,2,1 23,22", "1", "The next cup is a kasi"],
  [
    "traditional kasi=yes",
    "1,1,0,7,2,1,2/1,2,1,5,1,2,1 24,23",
    "1",
    "Player 1: a claim on the kasi",
  ],
  [
    "traditional shells=12",
    "2,1,2,1,2,5,1/0,0,1,6,2,1,2 71,71",
    "5",
    "Player 1 +6. Pasu! A cup reached six.",
  ],
  [
    "traditional empty-row=passes",
    "2,0,1,0,1,1,0/0,0,0,0,0,0,0 40,39",
    "5",
    "Player 2: nothing to sow",
  ],
])("under %s, at %s, cup %s is told as “%s”", async (rules, start, cup, said) => {
  const { moves, steps, seating } = await played("pallanguzhi", rules, `${start} S`, [cup]);
  expect(pallanguzhi.remark(steps, seating)()).toContain(said);
  expect(pallanguzhi.narrate(moves[0], steps[0], seating).join(" ")).toContain(said);
});

test("the caption counts both turns of a player who moves again", async () => {
  const [rules, start] = ["traditional then=move-again", "1,0,1,1,2,1,1/0,8,1,1,0,0,2 33,32 S"];
  const { moves, steps, seating } = await played("pallanguzhi", rules, start, ["5", "3"]);
  const caption = (turns) => pallanguzhi.remark(steps.slice(0, turns), seating)();
  expect(caption(1)).toBe("Player 1 +8: the capture earns a second turn.");
  expect(caption(2)).toBe("Player 1 +10, in 2 turns running.");
  const log = pallanguzhi.narrate(moves[0], steps[0], seating);
  expect(log).toContain("Player 1: the capture earns a second turn.");
});

test.each([
  ["pairs=safe", "Y:6,84 R:61,61 B:0,0 G:0,0 Y throw=4", "A safe pair stands on 10."],
  [
    "third-grace=void",
    "Y:0,20 R:0,0 B:0,0 G:0,0 Y throw=10 graces=2",
    "third grace in a row is lost",
  ],
])("under %s, a throw that cannot be used says why", async (options, start, said) => {
  const { steps, seating } = await played("pachisi", `standard pieces=2 ${options}`, start, [
    "pass",
  ]);
  expect(pachisi.remark(steps, seating)()).toContain(said);
});
