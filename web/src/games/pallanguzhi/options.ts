import { t } from "../../i18n/i18n.svelte";
import type { GameOptions, Way } from "../module";
import { PRESETS, WAYS } from "./generated";

const MINUTES: Record<keyof typeof WAYS, number> = {
  "one-round": 4,
  "in-rounds": 7,
  "sowing-on": 5,
  "kasi-pandi": 7,
  "vamana-guntalu": 8,
  "ali-guli-mane": 6,
  "family-ali-guli-mane": 13,
};

export const ways: Way[] = Object.entries(MINUTES).map(([id, minutes]) => ({
  id,
  rules: WAYS[id as keyof typeof WAYS],
  minutes,
}));

export const options: GameOptions = {
  presets: PRESETS,
  // Opening is a large advantage, so the default gives each player one opening.
  questions: { starter: ["near", "far"], rounds: ["2", ...(PRESETS.traditional?.rounds ?? [])] },
  offered: { rounds: ["2", "4", "1", "99"] },
  applies: () => true,
  wayOf: (text) => ways.find(({ rules }) => rules === text.replace(/ rounds=\d+/, ""))?.id,
  shortcuts: {},
  players: ["near", "far"],
  playerAt: (seat, near) => (seat === near ? "near" : "far"),
  // Whoever starts is South.
  nearSeat: ({ starter }) => (starter === "near" ? "S" : "N"),
  playerName: (player) => t(`option-starter-${player}`),
  form: (_answers, players, rules) => ({
    players: [...players, "starter"],
    rules: [
      ...rules.filter((name) => name === "rounds"),
      ...rules.filter((name) => name !== "rounds"),
    ],
  }),
};
