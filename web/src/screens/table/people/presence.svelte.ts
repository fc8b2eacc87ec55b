import type { Company, Reaction, Seat, Vacancy } from "../../../generated/protocol";
import { t } from "../../../i18n/i18n.svelte";
import type { Message } from "../../../net/link";
import { junction } from "../../../net/platforms";
import { noteServerTime } from "../../../net/server-time.svelte";

export const REACTIONS: Reaction[] = [
  "hello",
  "well-played",
  "oh-no",
  "thinking",
  "back-soon",
  "thanks",
];

const REACTION_MS = 5000;

/** What is known of a table's people beyond the game: who is there, and what they just said. */
export class Presence {
  /** Who has been away long enough for the computer to stand in. */
  away: Seat[] = $state.raw([]);
  /** Each seat's latest reaction, while it is fresh. */
  said: { seat: Seat; reaction: Reaction }[] = $state.raw([]);
  /** The seats that this device could take, if it has none. */
  vacancy: Vacancy | null = $state.raw(null);

  #present: Company = $state.raw({ connected: [], away_at: {}, watchers: null });
  #timers: ReturnType<typeof setTimeout>[] = [];

  get watchers(): number {
    return this.#present.watchers ?? 0;
  }

  isConnected(seat: Seat): boolean {
    return this.#present.connected.includes(seat);
  }

  /** Whether a seat is connected, in words. A device that is cut off cannot tell. */
  label(seat: Seat): string | undefined {
    if (junction?.server.lost) return undefined;
    return t(this.isConnected(seat) ? "connected" : "not-connected");
  }

  /** Times are taken from the server's clock alone, since a device's may be wrong. */
  receive({ company, now, view, vacancy }: Message<"update">): void {
    noteServerTime(now);
    this.#present = company;
    this.vacancy = vacancy;
    const wait = (seat: Seat): number => (company.away_at[seat] ?? Number.NaN) - now;
    this.away = view.game.seats.filter((seat) => wait(seat) <= 0);
    this.#timers.forEach(clearTimeout);
    this.#timers = view.game.seats
      .filter((seat) => wait(seat) > 0)
      .map((seat) => setTimeout(() => (this.away = [...this.away, seat]), wait(seat)));
  }

  hear({ seat, reaction }: Message<"reacted">): void {
    const latest = { seat, reaction };
    this.said = [...this.said.filter((earlier) => earlier.seat !== seat), latest];
    setTimeout(() => (this.said = this.said.filter((each) => each !== latest)), REACTION_MS);
  }
}
