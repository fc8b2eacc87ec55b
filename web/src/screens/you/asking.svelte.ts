import { playerLink } from "../../browser/links";
import type { LinkKind, PlayerAction, Refusal } from "../../generated/protocol";
import { publicAddress } from "../../net/address.svelte";
import { player } from "../../net/player.svelte";

/** One card's requests about the player, and what came of the last. */
export class Asking {
  refusal: Refusal | undefined = $state.raw();
  /** The link that has just been made. The server cannot give it again. */
  made: string | undefined = $state();

  readonly #address = publicAddress();

  /** Resolves to whether it was done. */
  async act(action: PlayerAction): Promise<boolean> {
    const reply = await player.act(action);
    this.refusal = reply.type === "refused" ? reply.refusal : undefined;
    const key = reply.type === "player" && reply.key;
    this.made = key ? this.#address() + playerLink(key) : undefined;
    return !this.refusal;
  }

  make(kind: LinkKind): void {
    void this.act({ type: "make-link", kind });
  }

  cancel(kind: LinkKind): void {
    void this.act({ type: "cancel-link", kind });
  }
}
