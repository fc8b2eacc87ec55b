import { t } from "../../i18n/i18n.svelte";
import type { GameOptions } from "../module";
import { PRESETS } from "./generated";
import { COLOURS } from "./geometry";

export const SHORT_GAME = { pieces: "2", entry: "any" };

/** The rules have no spelling for playing in partners, but a stored answer needs one. */
const [, ...SOLO] = PRESETS.standard?.solo ?? [];

export const options: GameOptions = {
  presets: PRESETS,
  questions: { solo: ["partners", ...SOLO] },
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
    first: "length",
    players: ["solo", ...(solo === "partners" ? ["company"] : []), ...players],
    rules: [...rules.filter((name) => name !== "solo" && name !== "cowries"), "cowries"],
  }),
};
