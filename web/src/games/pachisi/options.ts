import { t } from "../../i18n/i18n.svelte";
import type { GameOptions, Way } from "../module";
import { COLOURS } from "./board/geometry";
import { PRESETS, WAYS } from "./generated";

const SHORT_GAME = { pieces: "2", entry: "any" };
export const SHORT_RULES = `${WAYS.classic} pieces=${SHORT_GAME.pieces} entry=${SHORT_GAME.entry}`;

const MINUTES: Record<keyof typeof WAYS, number> = { classic: 8, quick: 4, chopat: 4 };

export const ways: Way[] = Object.entries(MINUTES).map(([id, minutes]) => ({
  id,
  rules: WAYS[id as keyof typeof WAYS],
  minutes,
}));

const forAnyColours = (rules: string): string => rules.replace(/ solo=\d/, "");

/** The rules have no spelling for playing in partners, but a stored answer needs one. */
const [, ...SOLO] = PRESETS.standard?.solo ?? [];

export const options: GameOptions = {
  presets: PRESETS,
  questions: { solo: ["partners", ...SOLO] },
  offered: {},
  applies: (name, { solo }) => name !== "partner" || solo === "partners",
  wayOf: (text) => ways.find(({ rules }) => forAnyColours(rules) === forAnyColours(text))?.id,
  otherName: (text) => (forAnyColours(text) === SHORT_RULES ? t("short-game") : undefined),
  twoSides: ["solo", ["2", "partners"]],
  shortcuts: {
    length: { full: { pieces: "4", entry: "grace" }, short: SHORT_GAME },
    company: {
      alone: { Y: "person", R: "computer", B: "computer", G: "computer" },
      side: { Y: "person", R: "computer", B: "person", G: "computer" },
      people: { Y: "person", R: "person", B: "person", G: "person" },
    },
  },
  players: COLOURS,
  playerAt: (seat) => seat,
  nearSeat: () => "Y",
  playerName: (colour) => t(`seat-${colour}`),
  form: ({ solo }, players, rules) => ({
    players: ["solo", ...(solo === "partners" ? ["company"] : []), ...players],
    rules: ["length", "pieces", "entry", "cowries", ...rules.slice(rules.indexOf("scores"))],
  }),
};
