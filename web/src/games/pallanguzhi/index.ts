import type { GameModule } from "../module";
import { PLAYERS } from "./layout";
import Miniature from "./Miniature.svelte";
import { options, ways } from "./options";
import Picture from "./Picture.svelte";
import type { Scene } from "./presenter";
import Settings from "./Settings.svelte";
import Symbols from "./Symbols.svelte";
import { progress, sideScores } from "./standing";

export const pallanguzhi: GameModule<Scene> = {
  kind: "pallanguzhi",
  seats: [...PLAYERS],
  sign: "S",
  byColour: false,
  hasThrows: false,
  shape: "long",
  courses: ["standard", "traditional", "kasi"],
  primers: ["pallanguzhi-strategy"],
  ways,
  firstWays: [],
  options,
  Symbols,
  Picture,
  Miniature,
  Settings,
  progress,
  scores: sideScores,
  load: () => import("./pallanguzhi"),
};
