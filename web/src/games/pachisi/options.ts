import { t } from "../../i18n/i18n.svelte";
import type { GameOptions, Way } from "../module";
import { COLOURS } from "./board/geometry";
import { PRESETS, WAYS } from "./generated";

const MINUTES: Record<keyof typeof WAYS, number> = { classic: 8, quick: 4, chopat: 4 };

export const ways: Way[] = Object.entries(MINUTES).map(([id, minutes]) => ({
  id,
  rules: WAYS[id as keyof typeof WAYS],
  minutes,
  isOwnGame: false,
}));

/** The rules have no spelling for playing in partners, but a stored answer needs one. */
const [, ...SOLO] = PRESETS.standard?.solo ?? [];

export const options: GameOptions = {
  presets: PRESETS,
  questions: { solo: ["partners", ...SOLO] },
  offered: {},
  applies: (name, { solo }) => name !== "partner" || solo === "partners",
  sides: { question: "solo", forTwo: ["2", "partners"] },
  players: COLOURS,
  playerAt: (seat) => seat,
  nearSeat: () => "Y",
  playerName: (colour) => t(`seat-${colour}`),
};
