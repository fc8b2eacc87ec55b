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

const OF_PALLANGUZHI = ["one-round", "in-rounds", "sowing-on"];

export const ways: Way[] = Object.entries(MINUTES).map(([id, minutes]) => ({
  id,
  rules: WAYS[id as keyof typeof WAYS],
  minutes,
  isOwnGame: !OF_PALLANGUZHI.includes(id),
}));

export const options: GameOptions = {
  presets: PRESETS,
  // Opening is a large advantage, so the default gives each player one opening.
  questions: { starter: ["near", "far"], rounds: ["2", ...(PRESETS.traditional?.rounds ?? [])] },
  offered: { rounds: ["2", "4", "1", "99"] },
  applies: () => true,
  length: "rounds",
  players: ["near", "far"],
  playerAt: (seat, near) => (seat === near ? "near" : "far"),
  // Whoever starts is South.
  nearSeat: ({ starter }) => (starter === "near" ? "S" : "N"),
  playerName: (player) => t(`option-starter-${player}`),
};
