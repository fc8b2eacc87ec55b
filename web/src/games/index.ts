import { type Seated, Seating } from "../board/seating";
import { fetchCode } from "../browser/fetching.svelte";
import type { GameKind, GameView } from "../generated/protocol";
import { addEnglish } from "../i18n/i18n.svelte";
import type { GameModule, LoadedModule } from "./module";
import { pachisi } from "./pachisi";
import { pallanguzhi } from "./pallanguzhi";

// Only a game's own code looks inside its scenes, so their types can be forgotten here.
const MODULES = { pallanguzhi, pachisi } satisfies Record<GameKind, object> as Record<
  GameKind,
  GameModule
>;

/** The games, in the order in which they are offered. */
export const GAMES: GameModule[] = Object.values(MODULES);

export const moduleFor = (kind: GameKind): GameModule => MODULES[kind];

export const moduleOf = ({ board }: GameView): GameModule => moduleFor(board.game);

export const seatingOf = (view: Seated): Seating => new Seating(view, moduleOf(view.game));

export async function loadGame(kind: GameKind): Promise<LoadedModule> {
  const { code } = await fetchCode(MODULES[kind].load());
  addEnglish(code.english);
  return { ...MODULES[kind], ...code };
}
