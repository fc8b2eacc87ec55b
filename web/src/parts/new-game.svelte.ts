import { tableLink } from "../browser/links";
import { goTo } from "../browser/visits.svelte";
import type { Refusal, Setup } from "../generated/protocol";
import { link } from "../net/link";

/** Makes a table and goes to it, once however often it is asked. */
export class NewGame {
  refusal: Refusal | undefined = $state.raw();
  #starting = false;

  async start(setup: Setup): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    const reply = await link.request({ type: "create", setup });
    if (reply.type === "created") {
      goTo(tableLink(reply.table));
    } else {
      this.refusal = reply.refusal;
      this.#starting = false;
    }
  }
}
