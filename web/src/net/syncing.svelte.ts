/** When the engine makes its passes with the server. What a pass does is in the service's `tab`. */

import { recall, remember } from "../browser/storage";
import type { SyncStatus, TableId } from "../generated/protocol";
import { Backoff } from "./backoff";
import type { EngineLink } from "./engine.svelte";
import { forgetLastKnown, isOnDevice } from "./last-known";
import { RETRY_MS } from "./link";
import type { SocketLink } from "./socket.svelte";

/** The least time between two uploads, and between two listings. */
const SEND_GAP_MS = 2000;
const LIST_GAP_MS = 500;
/** While the player is in a game, most changes are that game's own moves, so listings are rarer. */
const LIST_GAP_IN_PLAY_MS = 4000;
const LIST_GAP_ELSEWHERE_MS = 15_000;
/** A pass costs the server as much as playing a move would, so those that nobody awaits are rare. */
const UNAWAITED_GAP_MS = 60_000;
/** The player counts as playing here for this long after a move. */
const PLAYING_MS = 15_000;

class Throttle {
  #doneAt = Number.NEGATIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly act: () => unknown) {}

  /** Acts as soon as this long has passed since the last time. */
  after(gapMs: number): void {
    const act = (): void => {
      this.#doneAt = performance.now();
      this.act();
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, Math.max(0, this.#doneAt + gapMs - performance.now()));
  }
}

export class Syncing {
  status: SyncStatus | undefined = $state.raw();
  /** How often the device has had all that the server keeps for it, since the page was opened. */
  listings: number = $state(0);
  /** The games that have been split off from others, since the page was opened. */
  forks: TableId[] = $state.raw([]);
  /** Whether the table that is open has other people at it. */
  isWithOthers = false;

  #isListingStale = true;
  #hasPlayed = false;
  #playedAt = Number.NEGATIVE_INFINITY;
  #passes: Promise<void> = Promise.resolve();
  readonly #sending = new Throttle(() => this.send());
  readonly #listing = new Throttle(() => this.catchUp());
  readonly #retry = new Backoff(RETRY_MS, 60_000);

  constructor(
    private readonly engine: EngineLink,
    private readonly server: SocketLink,
  ) {
    engine.upstream = {
      played: () => {
        [this.#hasPlayed, this.#playedAt] = [true, performance.now()];
        this.#sending.after(this.#sendGapMs);
      },
      ask: async (request) =>
        JSON.stringify(await server.attempt(JSON.parse(request), () => server.lost)),
    };
    engine.listen({
      heard: (message) => {
        const isFork =
          message.type === "moved" && isOnDevice(message.table) && message.at !== message.table;
        if (isFork) this.forks = [...this.forks, message.at];
      },
      reconnected() {},
    });
    server.listen({
      heard: ({ type }) => type === "changed" && this.#changed(),
      reconnected: () => this.#changed(),
    });
    // A hidden page may never run again.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.send() : this.catchUp(),
    );
    $effect(() => {
      if (!engine.isRunning) return;
      // With no connection, a pass only finds out what is unsent.
      void server.lost;
      this.#isListingStale = true;
      void this.catchUp();
    });
  }

  /** Resolves once the server has all that was played here, or has failed to take it. */
  send(): Promise<void> {
    return this.#queue(false);
  }

  /** Does the same, and also fetches whatever the server has said is new. */
  catchUp(): Promise<void> {
    return this.#queue(true);
  }

  /** A watcher may come back at any time, so from now on this device sends its moves promptly. */
  expectWatchers(): void {
    remember("engine", { isWatched: true });
    void this.send();
  }

  get #isOnlyDevice(): boolean {
    return this.status?.has_other_devices === false;
  }

  get #sendGapMs(): number {
    const isAwaited = !this.#isOnlyDevice || recall("engine").isWatched;
    // Failing storage makes the server the only safe place. With no connection, a pass costs it nothing.
    return isAwaited || this.engine.storage || this.server.lost ? SEND_GAP_MS : UNAWAITED_GAP_MS;
  }

  get #listGapMs(): number {
    if (this.isWithOthers || document.hidden) return LIST_GAP_ELSEWHERE_MS;
    if (performance.now() - this.#playedAt > PLAYING_MS) return LIST_GAP_MS;
    return this.#isOnlyDevice ? UNAWAITED_GAP_MS : LIST_GAP_IN_PLAY_MS;
  }

  #changed(): void {
    this.#isListingStale = true;
    this.#listing.after(this.#listGapMs);
  }

  #queue(mayList: boolean): Promise<void> {
    this.#passes = this.#passes.then(() => this.#pass(mayList && this.#isListingStale));
    return this.#passes;
  }

  async #pass(lists: boolean): Promise<void> {
    if (!this.engine.isRunning || !(lists || this.#hasPlayed)) return;
    this.#hasPlayed = false;
    this.#isListingStale &&= !lists;
    const status = await this.engine.sync(lists);
    this.status = status ?? this.status;
    if (status?.was_signed_out) forgetLastKnown();
    if (status && !status.setback) {
      this.listings += Number(lists);
      this.#retry.reset();
      return;
    }
    [this.#isListingStale, this.#hasPlayed] = [true, true];
    if (!this.server.lost) this.#listing.after(this.#retry.fail());
  }
}
