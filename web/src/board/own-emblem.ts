import { EMBLEMS } from "../art/emblems";
import { recall, remember } from "../browser/storage";
import type { Emblem } from "../generated/protocol";

/** The emblem last chosen at this device. */
export const ownEmblem = (): Emblem | undefined =>
  EMBLEMS.find((emblem) => emblem === recall("player").emblem);

export const rememberEmblem = (emblem: Emblem): void => remember("player", { emblem });
