import { t } from "../../i18n/i18n.svelte";
import type { GameOptions } from "../module";
import { PRESETS } from "./generated";

export const options: GameOptions = {
  presets: PRESETS,
  questions: { starter: ["near", "far"], rounds: ["3", "1", "99"] },
  shortcuts: {},
  players: ["near", "far"],
  playerAt: (seat, near) => (seat === near ? "near" : "far"),
  // Whoever starts is South.
  nearSeat: ({ starter }) => (starter === "near" ? "S" : "N"),
  playerName: (player) => t(`option-starter-${player}`),
  form: (_answers, players, rules) => ({
    first: "preset",
    players: [...players, "starter"],
    rules: [
      ...rules.filter((name) => name === "rounds"),
      ...rules.filter((name) => name !== "rounds"),
    ],
  }),
};
