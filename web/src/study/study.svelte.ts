import { BoardController } from "../board/controller.svelte";
import type { LoadedModule } from "../games/module";
import type { GameView, Move, Occupant, Seat } from "../generated/protocol";
import type { Phrase } from "../i18n/i18n.svelte";
import { link, query } from "../net/link";

/** Who is shown in a seat, given the one at the bottom of the screen. */
type Occupants = (seat: Seat, near: Seat) => Occupant;

export const personCalled = (name: string | null, here: boolean): Occupant => ({
  kind: "person",
  here,
  host: false,
  name,
  absence: null,
});

export const nameless = (here: boolean): Occupant => personCalled(null, here);

/** The one at this device against the computer. */
export const against =
  (bot: string): Occupants =>
  (seat, near) =>
    seat === near ? nameless(true) : { kind: "computer", bot };

/**
 * A board with no table behind it, for lessons, puzzles, review and the guide's pictures. Its owner
 * decides what an action does, and the service is only asked about the rules.
 */
export class StudyBoard extends BoardController {
  readonly module: LoadedModule;

  #open = true;
  /** Counts jumps, so that an answer which comes after one is dropped. */
  #jumps = 0;
  /** The count of the last jump that has landed. */
  #landed = 0;

  /** A board seen from the side of whoever is to move. */
  static async at(
    module: LoadedModule,
    start: { rules?: string; position: string },
    occupants: Occupants,
  ): Promise<StudyBoard | undefined> {
    const reply = await link.request({ type: "query", game: module.kind, ...start });
    if (reply.type !== "view" || !reply.view.turn) return undefined;
    return new StudyBoard(module, reply.view, reply.view.turn.seat, occupants);
  }

  constructor(
    module: LoadedModule,
    game: GameView,
    near: Seat,
    occupants: Occupants,
    first: Seat = near,
  ) {
    const seats = Object.fromEntries(game.seats.map((seat) => [seat, occupants(seat, near)]));
    super(module, { game, seats, near, first, can_act: game.turn !== null }, []);
    this.module = module;
  }

  get game(): GameView {
    return this.view.game;
  }

  /** Whether the board is at rest in a position, and not about to leave it. */
  restsAt(position: string): boolean {
    return this.#landed === this.#jumps && !this.showing && this.game.position === position;
  }

  /** Whether taps on the board are wanted. */
  set open(open: boolean) {
    this.#open = open;
    this.view = this.#viewOf(this.game);
  }

  /** A board that is at rest, in a game that goes on, ignores taps in silence unless it is open. */
  override explain(why: Phrase): void {
    if (this.canAct || !this.settled || !this.mover) super.explain(why);
  }

  /**
   * Plays an action and shows it, telling `begun` as the showing starts. Resolves to nothing if there
   * was a jump meanwhile.
   */
  async play(action: string, begun?: (move: Move) => void): Promise<Move | undefined> {
    const [jumps, game] = [this.#jumps, this.game];
    const reply = await query(game, game.position, [action]);
    if (!reply?.last || game !== this.game || jumps !== this.#jumps) return undefined;
    this.advance(this.#viewOf(reply.view), [reply.last]);
    begun?.(reply.last);
    await this.shown;
    return jumps === this.#jumps ? reply.last : undefined;
  }

  /** Goes at once to the position after `log`, or to `start` if that is empty. */
  async jump(start: string, log: Move[] = []): Promise<boolean> {
    const jumps = ++this.#jumps;
    const last = log.at(-1);
    const reply = await query(this.game, last?.before ?? start, last && [last.action]);
    if (!reply || jumps !== this.#jumps) return false;
    this.#landed = jumps;
    this.reset(this.#viewOf(reply.view), reply.last ? [...log.slice(0, -1), reply.last] : []);
    return true;
  }

  /** Abandons whatever is being shown. */
  stop(): void {
    this.#jumps++;
    this.catchUp();
  }

  #viewOf(game: GameView): typeof this.view {
    return { ...this.view, game, can_act: this.#open && game.turn !== null };
  }
}
