/** A wait that doubles after each failure, up to a limit. */
export class Backoff {
  #failures = 0;

  constructor(
    private readonly firstMs: number,
    private readonly longestMs: number,
  ) {}

  get ms(): number {
    return Math.min(this.firstMs * 2 ** this.#failures, this.longestMs);
  }

  /** Counts a failure, and returns the wait as it was before that. */
  fail(): number {
    const { ms } = this;
    this.#failures++;
    return ms;
  }

  reset(): void {
    this.#failures = 0;
  }
}
