/** The page's two platforms: the engine on this device, and the server if there is one. */

import { HAS_SERVER } from "../browser/reach";
import { EngineLink } from "./engine.svelte";
import { Junction } from "./junction.svelte";
import { useLink } from "./link";

export let engine: EngineLink;
/** The static site has none. */
export let junction: Junction | undefined;

/** The app calls this as it is made. */
export function connect(): void {
  engine = new EngineLink();
  junction = HAS_SERVER ? new Junction(engine) : undefined;
  useLink(junction ?? engine);
}

/** Why moves may be lost, if they may. A server that can be reached has them all anyway. */
export const whyUnsaved = (): EngineLink["storage"] =>
  junction && !junction.server.lost ? undefined : engine.storage;
