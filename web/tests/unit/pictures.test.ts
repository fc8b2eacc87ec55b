import { expect, test } from "vitest";
import { PRESETS as PACHISI } from "../../src/games/pachisi/generated";
import * as pachisi from "../../src/games/pachisi/lessons/pictures";
import { PRESETS as PALLANGUZHI } from "../../src/games/pallanguzhi/generated";
import * as pallanguzhi from "../../src/games/pallanguzhi/lessons/pictures";
import { askEngine } from "../engine";

/** Every way of choosing one value for each option. */
const everyWay = (options) =>
  Object.entries(options).reduce(
    (ways, [name, values]) =>
      ways.flatMap((way) => values.map((value) => ({ ...way, [name]: value }))),
    [{}],
  );

const textOf = (preset, options) =>
  [
    preset,
    ...Object.entries(options).flatMap(([name, value]) => (value ? `${name}=${value}` : [])),
  ].join(" ");

/** What the real rules make of a picture. */
function play(game, rules, { id, position, actions }) {
  const reply = askEngine({ game, rules, position, actions });
  expect(reply.error, `${id} under ${rules}`).toBeUndefined();
  return { before: position, ...reply };
}

function pallanguzhiPicture(id, preset, options) {
  const [game, rules] = ["pallanguzhi", textOf(preset, options)];
  const shells = Number(options.shells);
  const board = {
    rules: { preset, shells },
    cups: askEngine({ game, rules }).position.split(/\D/).slice(0, 14).map(Number),
    stores: [0, 0],
    kasis: options.kasi === "yes" ? [{}, {}] : [],
    pasu_shells: shells === 12 ? 6 : 4,
  };
  const { before, position } = play(game, rules, pallanguzhi.pictureOf(id, board));
  const stores = (text) => text.split(" ")[1].split(",").map(Number);
  return {
    position,
    rules,
    gains: stores(position).map((now, side) => now - stores(before)[side]),
  };
}

test("each picture of the one-round game plays under every rule set", () => {
  for (const options of everyWay(PALLANGUZHI.standard)) {
    for (const id of ["sow", "relay", "opposite", "four", "end"]) {
      const { gains } = pallanguzhiPicture(id, "standard", options);
      expect(gains[0] > 0, id).toBe(id === "opposite" || id === "four");
    }
  }
});

test("each picture of the game in rounds shows its rule under every mixture", () => {
  for (const options of everyWay({
    ...PALLANGUZHI.traditional,
    rounds: ["2"],
    clockwise: ["no"],
  })) {
    const shown = (id) => pallanguzhiPicture(id, "traditional", options);
    const { rules, gains } = shown("beyond");
    const pasu = options.shells === "12" ? 6 : 4;
    expect(gains, rules).toEqual([options.opposite === "yes" ? 10 : 8, 0]);
    expect(shown("next").gains, rules).toEqual([0, 0]);
    expect(shown("pasu").gains, rules).toEqual(
      { owner: [pasu, pasu], sower: [2 * pasu, 0], none: [0, 0] }[options.pasu],
    );
    expect(shown("rounds").position, rules).toMatch(/x \d+,\d+ N round=2$/);
    if (options.then === "move-again") expect(shown("move-again").position, rules).toMatch(/ N\b/);
    if (options["empty-row"] === "passes") expect(shown("passes").position, rules).toMatch(/ S /);
    if (options.kasi === "no") continue;
    expect(shown("kasi-stop").position, rules).toMatch(/ N quiet=1$/);
    expect(shown("kasi-claim").position, rules).toMatch(/ claims=S,/);
    expect(shown("kasi-share").position, rules).toMatch(/ round=2$/);
  }
});

test("each Pachisi picture plays under every mixture, and still captures or wins", () => {
  const waiting = (position) => position.match(/[:,]0/g).length;
  for (const options of everyWay({ ...PACHISI.standard, entry: ["grace"] })) {
    const rules = textOf("standard", options);
    const seats = askEngine({ game: "pachisi", rules }).position?.match(/\w(?=:)/g);
    if (!seats) continue;
    const sides = options.solo
      ? seats.map((seat) => [seat])
      : ["YB", "RG"].map((side) => [...side]);
    const wire = {
      ...options,
      pieces: Number(options.pieces),
      needs_capture: options.cut === "yes",
    };
    const shown = (id) => play("pachisi", rules, pachisi.pictureOf(id, wire, sides));
    for (const id of ["throw", "grace", "castle"]) shown(id);
    const { before, position } = shown("capture");
    expect(waiting(position), rules).toBe(waiting(before) + 1);
    expect(shown("home").winner, rules).toBe(options.solo ? "Y" : "YB");
    if (options.cut === "yes") expect(shown("cut").position, rules).toMatch(/^Y:[0,]*10 /);
    if (options.partner === "throws") expect(shown("partner").position, rules).toMatch(/47 /);
    if (options["third-grace"] === "void") expect(shown("third-grace").position).not.toMatch(/ Y$/);
    if (options.pairs === "safe") {
      const { position: before, actions } = pachisi.pictureOf("pairs", wire, sides);
      const thrown = askEngine({ game: "pachisi", rules, position: before, actions: [actions[0]] });
      expect(thrown.legal, rules).not.toContain("6-10");
      shown("pairs");
    }
  }
});
