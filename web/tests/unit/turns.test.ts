import { expect, test } from "vitest";
import { moodOf, traced } from "../../src/games/pachisi/board/scene";

const threw = (colour, score = 3, type = "threw") => ({ type, colour, throw: { score } });
const advanced = (colour) => ({ type: "advanced", colour, from: 10, to: 13 });
const after = (...steps) =>
  steps.reduce((scene, step) => traced(scene, step, {}), { turns: [], thrown: 0 });
const marked = ({ turns }) =>
  turns.map(({ colour, falls }) => colour + falls.map(({ score }) => score));

test("every throw and move since a colour's own turn stays marked until it throws again", () => {
  const round = [
    threw("Y"),
    threw("R", 10),
    advanced("R"),
    threw("R"),
    advanced("R"),
    threw("B"),
    threw("G"),
  ];
  expect(marked(after(...round))).toEqual(["Y3", "R10,3", "B3", "G3"]);
  expect(after(...round).turns[1].paths).toHaveLength(2);
  expect(marked(after(...round, threw("Y", 4)))).toEqual(["R10,3", "B3", "G3", "Y4"]);
});

test("a colour that takes no more turns leaves no marks, and a throw for the start is no part of a turn", () => {
  expect(marked(after(...[..."YRBGRB"].map((colour) => threw(colour))))).toEqual([
    "G3",
    "R3",
    "B3",
  ]);
  expect(marked(after(threw("B", 25, "threw-off"), threw("B", 2)))).toEqual(["B2"]);
});

test("a capture gladdens its maker and saddens its victim, each until their next turn", () => {
  const capture = [threw("Y"), advanced("Y"), { type: "captured", colour: "R", from: 9 }];
  const moods = (scene) => [..."YRB"].map((colour) => moodOf(scene, colour));
  expect(moods(after(...capture))).toEqual(["glad", "sorry", undefined]);
  expect(moods(after(...capture, threw("R")))).toEqual(["glad", undefined, undefined]);
});
