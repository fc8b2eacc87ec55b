import type { GameModule } from "../module";
import { PLAYERS } from "./board/layout";
import type { Scene } from "./board/presenter";
import Symbols from "./board/Symbols.svelte";
import { options, ways } from "./options";
import Miniature from "./pictures/Miniature.svelte";
import Picture from "./pictures/Picture.svelte";
import Settings from "./Settings.svelte";
import { progress, sideScores } from "./words/standing";

export const pallanguzhi: GameModule<Scene> = {
  kind: "pallanguzhi",
  seats: [...PLAYERS],
  sign: "S",
  byColour: false,
  hasThrows: false,
  shape: "long",
  courses: { standard: "one-round", traditional: "in-rounds", kasi: "kasi-pandi" },
  primers: ["pallanguzhi-strategy"],
  ways,
  options,
  Symbols,
  Picture,
  Miniature,
  Settings,
  progress,
  scores: sideScores,
  load: () => import("./pallanguzhi"),
};
