import type { Presenter } from "../board/presenter";
import type { GameKind } from "../generated/protocol";
import { pachisi } from "./pachisi/presenter";
import { pallanguzhi } from "./pallanguzhi/presenter";

/** Only a game's own components look inside its scenes. */
export const presenterFor = (game: GameKind): Presenter<unknown> =>
  ({ pachisi, pallanguzhi })[game];
