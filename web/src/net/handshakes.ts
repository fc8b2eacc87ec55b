/** When a handshake began and ended, by the clock that all of a browser's tabs share. */
interface Span {
  began: number;
  ended: number;
}

/**
 * Keeps a browser's tabs on one cookie. Handshakes that set out with none each come back with a new
 * one, and the browser keeps only the last. No page can read it, and locks are withheld over plain
 * HTTP, so each tab tells the others of its first handshake, and any that overlapped it are made again.
 */
export class Handshakes {
  readonly #tabs = new BroadcastChannel("thinnai.handshakes");
  #latest: Span = { began: Infinity, ended: Infinity };
  #count = 0;

  constructor(makeAgain: () => void) {
    this.#tabs.onmessage = ({ data: other }: MessageEvent<Span>) => {
      if (this.#latest.began <= other.ended && other.began <= this.#latest.ended) makeAgain();
    };
  }

  begin(): void {
    this.#latest = { began: Date.now(), ended: Infinity };
  }

  /** Returns whether it was this tab's first. */
  end(): boolean {
    this.#latest.ended = Date.now();
    const isFirst = this.#count++ === 0;
    if (isFirst) this.#tabs.postMessage(this.#latest);
    return isFirst;
  }
}
