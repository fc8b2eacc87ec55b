import type { GameModule } from "../module";
import { COLOURS } from "./board/geometry";
import Symbols from "./board/Symbols.svelte";
import type { Scene } from "./board/scene";
import { options, ways } from "./options";
import Miniature from "./pictures/Miniature.svelte";
import Picture from "./pictures/Picture.svelte";
import Settings from "./Settings.svelte";
import { pending, progress, sideScores } from "./words/standing";

export const pachisi: GameModule<Scene> = {
  kind: "pachisi",
  seats: COLOURS,
  sign: "R",
  byColour: true,
  hasThrows: true,
  shape: "square",
  courses: { pachisi: "classic" },
  primers: ["ludo", "pachisi-strategy"],
  ways,
  options,
  Symbols,
  Picture,
  Miniature,
  Settings,
  progress,
  pending,
  scores: sideScores,
  load: () => import("./pachisi"),
};
