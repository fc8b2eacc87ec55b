import type { Seat, TableView } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";

/** Weakest first. */
export const LEVELS = ["beginner", "casual", "strong", "master"];

/** Who sits where, as this device sees it. */
export class Seating {
  readonly #view: TableView;
  /** The seats played at this device, in turn order. */
  readonly here: Seat[];

  constructor(view: TableView) {
    this.#view = view;
    this.here = view.game.seats.filter((seat) => {
      const occupant = view.seats[seat];
      return occupant?.kind === "person" && occupant.here;
    });
  }

  isHere(seat: Seat): boolean {
    return this.here.includes(seat);
  }

  isComputer(seat: Seat): boolean {
    return this.#view.seats[seat]?.kind === "computer";
  }

  /** The computers' levels, in words. */
  get levels(): string[] {
    const bots = Object.values(this.#view.seats).flatMap((seat) =>
      seat.kind === "computer" ? [seat.bot] : [],
    );
    return LEVELS.filter((level) => bots.includes(level)).map((level) =>
      t(`option-level-${level}`),
    );
  }

  /** The side that "you" means: the only one with people at this device. */
  get ownSide(): Seat[] | undefined {
    const sides = this.#view.game.sides.filter((side) => side.some((seat) => this.isHere(seat)));
    return sides.length === 1 ? sides[0] : undefined;
  }

  isYou(seat: Seat): boolean {
    return this.isHere(seat) && this.ownSide !== undefined;
  }

  /** Who plays a seat, without its colour: "You", "Computer", "Player 2". */
  player(seat: Seat): string {
    const { seats } = this.#view.game;
    const number =
      1 + ((seats.indexOf(seat) - seats.indexOf(this.#view.near) + seats.length) % seats.length);
    if (this.isYou(seat)) return t("name-you");
    if (!this.isComputer(seat)) return t("name-player", { number });
    if (this.ownSide?.includes(seat)) return t("name-partner");
    return this.here.length > 0 ? t("name-computer") : t("name-numbered-computer", { number });
  }

  /** What a seat is called in a sentence. Pachisi goes by colours. */
  name(seat: Seat): string {
    return this.#view.game.board.game === "pachisi" ? t(`seat-${seat}`) : this.player(seat);
  }

  sideName(side: Seat[]): string {
    const [first = "", second] = side.map((seat) => this.name(seat));
    return second ? t("name-pair", { first, second }) : first;
  }

  whoseTurn(seat: Seat): string {
    const yours = this.isYou(seat) && this.here.length === 1;
    return yours ? t("turn-yours") : t("turn-of", { name: this.name(seat) });
  }
}
