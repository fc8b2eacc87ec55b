import { EMBLEMS } from "../art/emblems";
import { shortName } from "../browser/names";
import type { Emblem, Occupant, Seat, TableView } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";

/** The computer's levels, from the weakest. */
export const LEVELS = ["beginner", "casual", "strong", "master"];

export type Seated = Pick<TableView, "game" | "seats" | "first">;

/** Who sits where, as this device sees it. */
export class Seating {
  readonly #view: Seated;
  /** Whether seats are called by their colours, rather than by who has them. */
  readonly byColour: boolean;
  /** The seats played at this device, in turn order. */
  readonly here: Seat[];
  /** The seats that are waiting for a guest. */
  readonly open: Seat[];

  constructor(view: Seated, { byColour }: { byColour: boolean }) {
    this.#view = view;
    this.byColour = byColour;
    this.here = view.game.seats.filter(
      (seat) => this.#person(seat)?.here && !this.hasResigned(seat),
    );
    this.open = view.game.seats.filter((seat) => view.seats[seat]?.kind === "open");
  }

  #person(seat: Seat): Extract<Occupant, { kind: "person" }> | undefined {
    const occupant = this.#view.seats[seat];
    return occupant?.kind === "person" ? occupant : undefined;
  }

  isHere(seat: Seat): boolean {
    return this.here.includes(seat);
  }

  /** Whether a person at another device has the seat. */
  isRemote(seat: Seat): boolean {
    return this.#person(seat)?.here === false && !this.hasResigned(seat);
  }

  /** The first seat of whoever made the table, if they have one. */
  get host(): Seat | undefined {
    return this.#view.game.seats.find((seat) => this.isHosts(seat));
  }

  isHosts(seat: Seat): boolean {
    return this.#person(seat)?.host ?? false;
  }

  isComputer(seat: Seat): boolean {
    return this.#view.seats[seat]?.kind === "computer" || this.hasResigned(seat);
  }

  /** Whether the seat's person resigned, and the computer took it over. */
  hasResigned(seat: Seat): boolean {
    return this.#person(seat)?.absence === "resigned";
  }

  isStoodInFor(seat: Seat): boolean {
    return this.#person(seat)?.absence === "away";
  }

  givenName(seat: Seat): string | undefined {
    return (!this.hasResigned(seat) && this.#person(seat)?.name) || undefined;
  }

  isProgram(seat: Seat): boolean {
    return this.#person(seat)?.program ?? false;
  }

  /** A person's name, shortened. A program's always says what it is. */
  #shownName(seat: Seat): string | undefined {
    const given = this.#person(seat)?.name;
    const name = given ? shortName(given) : undefined;
    if (!this.isProgram(seat)) return name;
    return name ? t("name-program", { name }) : t("name-unnamed-program");
  }

  /** The level of a computer's own seat, unless it plays as one of the baselines. */
  level(seat: Seat): string | undefined {
    const occupant = this.#view.seats[seat];
    return LEVELS.find((level) => occupant?.kind === "computer" && occupant.bot === level);
  }

  /** Which of the table's computers has a seat, counted from the last. Each has a face of its own. */
  computerNumber(seat: Seat): number {
    return this.#view.game.seats
      .filter((each) => this.level(each))
      .reverse()
      .indexOf(seat);
  }

  /** A person's emblem. Someone who has chosen none, or an earlier player's, gets a spare one. */
  emblem(seat: Seat): Emblem | undefined {
    const people = this.#view.game.seats
      .filter((each) => this.#person(each))
      .sort((a, b) => this.#number(a) - this.#number(b));
    const wishes = people.map((each) => this.#person(each)?.emblem);
    const spare = EMBLEMS.filter((emblem) => !wishes.includes(emblem));
    const given = wishes.map((wish, at) =>
      wish && wishes.indexOf(wish) === at ? wish : spare.shift(),
    );
    return given[people.indexOf(seat)];
  }

  /** The side that "you" means: the only one with people at this device, resigned or not. */
  get ownSide(): Seat[] | undefined {
    const isHeld = (seat: Seat): boolean => this.#person(seat)?.here ?? false;
    const sides = this.#view.game.sides.filter((side) => side.some(isHeld));
    return sides.length === 1 ? sides[0] : undefined;
  }

  sideOf(seat: Seat): Seat[] {
    return this.#view.game.sides.find((side) => side.includes(seat)) ?? [seat];
  }

  /** A seat's number, which is the same on every device and after every rematch. */
  #number(seat: Seat): number {
    const { game, first } = this.#view;
    const { seats } = game;
    return 1 + ((seats.indexOf(seat) - seats.indexOf(first) + seats.length) % seats.length);
  }

  /** What tells a seat from the others, whatever name it is given. */
  unnamed(seat: Seat): string {
    return this.byColour ? t(`seat-${seat}`) : t("name-player", { number: this.#number(seat) });
  }

  isYou(seat: Seat): boolean {
    return this.isHere(seat) && this.ownSide !== undefined;
  }

  /** Who plays a seat, without its colour: "You", a name, a creature, "Player 2". */
  player(seat: Seat): string {
    const number = this.#number(seat);
    if (this.isYou(seat)) return t("name-you");
    if (this.open.includes(seat)) return t("name-open");
    const given = this.#shownName(seat);
    if (given && !this.hasResigned(seat)) return given;
    if (this.ownSide?.includes(seat) && !this.hasResigned(seat)) return t("name-partner");
    if (!this.isComputer(seat)) return t("name-player", { number });
    const level = this.level(seat);
    const name = t(level ? `creature-${level}` : "name-computer");
    const isAlike = (each: Seat): boolean => this.isComputer(each) && this.level(each) === level;
    const isTheOnlyOne = this.#view.game.seats.filter(isAlike).length === 1;
    return this.here.length > 0 || isTheOnlyOne ? name : t("name-numbered", { name, number });
  }

  /** Who is making a seat's moves just now. */
  playing(seat: Seat): string {
    return this.isStoodInFor(seat) ? t("name-computer") : this.player(seat);
  }

  /** What a seat is called in a sentence. A colour gives way to a name that only its player has. */
  name(seat: Seat): string {
    if (!this.byColour) return this.player(seat);
    const name = this.hasResigned(seat) ? undefined : this.#shownName(seat);
    const sharing = this.#view.game.seats.filter((each) => this.#shownName(each) === name);
    return name && sharing.length === 1 ? name : t(`seat-${seat}`);
  }

  sideName(side: Seat[]): string {
    const you = this.here.length === 1 ? side.find((seat) => this.isYou(seat)) : undefined;
    const others = side.filter((seat) => seat !== you).map((seat) => this.name(seat));
    const [first = "", second] = you ? [t("name-you"), ...others] : others;
    return second ? t("name-pair", { first, second }) : first;
  }

  whoseTurn(seat: Seat): string {
    if (this.isStoodInFor(seat)) return t("turn-of", { name: t("name-computer") });
    const yours = this.isYou(seat) && this.here.length === 1;
    return yours ? t("turn-yours") : t("turn-of", { name: this.personally(seat) });
  }

  /** As `name`, but someone at another device goes by their own if they have given it. */
  personally(seat: Seat): string {
    return (!this.#person(seat)?.here && this.#shownName(seat)) || this.name(seat);
  }
}
