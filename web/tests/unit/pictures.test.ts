import { expect, test } from "vitest";
import * as pachisi from "../../src/games/pachisi/chapters";
import pachisiLessons from "../../src/games/pachisi/lessons.json";
import * as pallanguzhi from "../../src/games/pallanguzhi/chapters";
import pallanguzhiLessons from "../../src/games/pallanguzhi/lessons.json";
import { askEngine } from "../engine";

/** Every way of choosing one value for each option. */
const everyWay = (options) =>
  Object.entries(options).reduce(
    (ways, [name, values]) =>
      ways.flatMap((way) => values.map((value) => ({ ...way, [name]: value }))),
    [{}],
  );

const wordsOf = (options) =>
  Object.entries(options)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");

/** What the real rules make of a picture. */
function play(id, board, rules, seats) {
  const { position, actions } = { pachisi, pallanguzhi }[board.game].pictureOf(
    id,
    board.rules,
    seats,
  );
  const reply = askEngine({ game: board.game, rules, position, actions });
  expect(reply.error, `${id} under ${rules}`).toBeUndefined();
  return { before: position, ...reply };
}

test("each Pallanguzhi picture plays with any number of shells, and refills with that many", () => {
  const ways = {
    standard: everyWay({ shells: [5, 6, 7], capture: ["any-row", "own-row"] }),
    traditional: everyWay({
      shells: [5, 6, 7],
      pasu: ["owner", "sower", "none"],
      opposite: ["no", "yes"],
      rounds: [2, 99],
    }),
  };
  for (const [preset, all] of Object.entries(ways)) {
    for (const options of all) {
      const board = { game: "pallanguzhi", rules: { preset, ...options } };
      for (const { id } of pallanguzhiLessons[preset].steps) {
        const { position } = play(id, board, `${preset} ${wordsOf(options)}`, ["S", "N"]);
        if (id === "rounds") expect(position).toMatch(new RegExp(`^(${options.shells}[,/]){8,}x`));
      }
    }
  }
});

test("each Pachisi picture plays with any colours and pieces, and still captures or wins", () => {
  const waiting = (position) => position.match(/[:,]0/g).length;
  for (const options of everyWay({
    solo: [null, 2, 3, 4],
    pieces: [2, 3, 4],
    cowries: [6, 7],
    entry: ["grace", "any"],
  })) {
    const rules = `standard ${wordsOf(options)}`;
    const seats = askEngine({ game: "pachisi", rules }).position.match(/\w(?=:)/g);
    for (const { id } of pachisiLessons.pachisi.steps) {
      const { before, position, winner } = play(
        id,
        { game: "pachisi", rules: options },
        rules,
        seats,
      );
      if (id === "capture") expect(waiting(position), rules).toBe(waiting(before) + 1);
      if (id === "home") expect(winner, rules).toBe(options.solo ? "Y" : "YB");
    }
  }
});
