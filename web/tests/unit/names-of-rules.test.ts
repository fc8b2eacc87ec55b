import "../bare-page";
import { expect, test } from "vitest";
import { GAMES, loadGame } from "../../src/games";
import { nameOf } from "../../src/setup/ways";

test.each(GAMES.map(({ kind }) => kind))(
  "each %s lesson leads to a game with a name",
  async (kind) => {
    const module = await loadGame(kind);
    const names = Object.values(module.lessons).map(({ leadsTo }) => nameOf(module, leadsTo));
    expect(names).toHaveLength(module.courses.length);
    expect(names).not.toContain("House rules");
  },
  300_000,
);

test.each([
  ["standard", "Standard"],
  ["standard shells=5 capture=own-row", "House rules"],
])(
  "a table of `%s` is labelled %s",
  async (rules, label) => {
    const { presenter } = await loadGame("pallanguzhi");
    const board = { game: "pallanguzhi", rules: { preset: "standard" } };
    expect(presenter.subtitle({ rules, board }, { round: 1 })).toBe(label);
  },
  300_000,
);
