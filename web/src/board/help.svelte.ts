import type { Preview, TableId, TableView } from "../generated/protocol";
import type { Link, Message } from "../net/link";

/** Hints and previews. Each belongs to one position, and goes when that does. */
export class Help {
  /** Whether a hint is being worked out. */
  thinking: boolean = $state(false);

  readonly #link: Link;
  readonly #id: TableId;
  readonly #view: () => TableView;
  #advice: { position: string; action: string } | undefined = $state.raw();
  #previews: { position: string; all: Preview[] } | undefined = $state.raw();

  constructor(link: Link, id: TableId, view: () => TableView) {
    this.#link = link;
    this.#id = id;
    this.#view = view;
  }

  get #position(): string {
    return this.#view().game.position;
  }

  /** The action that is marked on the board. */
  get advice(): string | undefined {
    return this.#advice?.position === this.#position ? this.#advice.action : undefined;
  }

  set advice(action: string | undefined) {
    this.#advice = action ? { position: this.#position, action } : undefined;
  }

  preview(action: string | undefined): Preview | undefined {
    if (this.#previews?.position !== this.#position) return undefined;
    return this.#previews.all.find((each) => each.action === action);
  }

  /** Whether previews have been asked for, though they may be yet to come. */
  get isPreviewing(): boolean {
    return this.#previews?.position === this.#position;
  }

  async fetchPreviews(signal: AbortSignal): Promise<void> {
    const position = this.#position;
    this.#previews = { position, all: [] };
    signal.addEventListener("abort", () => (this.#previews = undefined));
    const reply = await this.#link.request({ type: "preview", table: this.#id }, { signal });
    this.#previews = reply.type === "previews" ? { position, all: reply.previews } : undefined;
  }

  /** Resolves to nothing if the game has moved on meanwhile, and never if it is abandoned. */
  async hint(signal: AbortSignal): Promise<Message<"hint" | "refused"> | undefined> {
    const position = this.#position;
    this.thinking = true;
    signal.addEventListener("abort", () => (this.thinking = false));
    const reply = await this.#link.request({ type: "hint", table: this.#id }, { signal });
    this.thinking = false;
    if (position !== this.#position) return undefined;
    if (reply.type === "hint") this.advice = reply.hint.action;
    return reply;
  }
}
