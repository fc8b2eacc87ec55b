import type { GameModule } from "../module";
import { COLOURS } from "./geometry";
import { options, ways } from "./options";
import Picture from "./Picture.svelte";
import type { Scene } from "./presenter";
import Settings from "./Settings.svelte";
import Symbols from "./Symbols.svelte";
import { progress } from "./standing";

export const pachisi: GameModule<Scene> = {
  kind: "pachisi",
  seats: COLOURS,
  emblem: "R",
  byColour: true,
  hasThrows: true,
  hasPuzzles: false,
  shape: "square",
  courses: ["pachisi"],
  primers: ["ludo"],
  ways,
  options,
  Symbols,
  Picture,
  Settings,
  progress,
  load: () => import("./pachisi"),
};
