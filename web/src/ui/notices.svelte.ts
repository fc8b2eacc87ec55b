import { untrack } from "svelte";
import type { Phrase } from "../i18n/i18n.svelte";

/** A few words about the connection. A screen that must stay still makes a place for them. */
class LineNotice {
  words: Phrase | undefined = $state.raw();
  #places = $state(0);

  get hasPlace(): boolean {
    return this.#places > 0;
  }

  /** Attach this to the element that shows the words. */
  place = (): (() => void) => {
    untrack(() => this.#places++);
    return () => {
      this.#places--;
    };
  };
}

export const lineNotice = new LineNotice();
