import "../bare-page";
import { expect, test } from "vitest";
import { GAMES, loadGame, moduleFor } from "../../src/games";
import { nameOf, wayOf } from "../../src/setup/ways";

test.each(GAMES.map(({ kind }) => kind))(
  "each %s lesson leads to a game with a name",
  async (kind) => {
    const module = await loadGame(kind);
    expect(Object.keys(module.lessons)).toEqual(Object.keys(module.courses));
    for (const { leadsTo } of Object.values(module.lessons))
      expect(wayOf(module, leadsTo)).toBeDefined();
  },
  300_000,
);

test.each([
  ["pallanguzhi", "standard", "Pallanguzhi · One round"],
  ["pallanguzhi", "standard shells=5 capture=own-row", "Pallanguzhi · House rules"],
  ["pallanguzhi", "traditional rounds=4", "Pallanguzhi · In rounds"],
  ["pallanguzhi", "traditional shells=12 rounds=2 kasi=yes clockwise=yes", "Kasi Pandi"],
  ["pachisi", "standard solo=2", "Pachisi · Classic"],
  ["pachisi", "standard solo=4 pieces=2 entry=any decline=no", "Pachisi · Quick"],
  ["pachisi", "standard pieces=2 entry=any", "Pachisi · House rules"],
])("%s under `%s` is called %s", (game, rules, name) => {
  expect(nameOf(moduleFor(game), rules)).toBe(name);
});
