/** When a handshake began and ended, by the clock that all of a browser's tabs share. */
interface Span {
  began: number;
  ended: number;
}

/**
 * Keeps a browser's tabs on one cookie. Every WebSocket handshake that is sent without a cookie is
 * given a new one, and the browser keeps only the last. A page cannot read the cookie, and cannot
 * use locks over plain HTTP. So each tab tells the others when it made its first handshake, and any
 * tab whose own handshake overlapped that one connects again.
 */
export class Handshakes {
  readonly #tabs = new BroadcastChannel("thinnai.handshakes");
  #latest: Span = { began: Infinity, ended: Infinity };
  #count = 0;

  constructor(reconnect: () => void) {
    this.#tabs.onmessage = ({ data: other }: MessageEvent<Span>) => {
      if (this.#latest.began <= other.ended && other.began <= this.#latest.ended) reconnect();
    };
  }

  begin(): void {
    this.#latest = { began: Date.now(), ended: Infinity };
  }

  /** Returns whether this was the tab's first handshake. */
  end(): boolean {
    this.#latest.ended = Date.now();
    const isFirst = this.#count++ === 0;
    if (isFirst) this.#tabs.postMessage(this.#latest);
    return isFirst;
  }
}
