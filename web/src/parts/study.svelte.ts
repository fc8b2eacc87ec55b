import { presenterFor } from "../games/index";
import type {
  Command,
  GameKind,
  GameView,
  Move,
  Occupant,
  Request,
  Seat,
  TableView,
} from "../generated/protocol";
import type { Phrase } from "../i18n/i18n.svelte";
import type { Link, Message, ReplyTo } from "../net/link";
import { Table } from "../screens/table/table.svelte";

export interface Cast {
  near: Seat;
  occupant(seat: Seat): Occupant;
}

/** The one at this device against the computer. */
export const alone = (near: Seat): Cast => ({
  near,
  occupant: (seat) =>
    seat === near
      ? { kind: "person", here: true, host: false, name: null, absence: null }
      : { kind: "computer", bot: "" },
});

class StageTable extends Table<unknown> {
  /** Once the owner wants no more taps, there is no move to wait for and nothing to explain. */
  override explain(why: Phrase): void {
    if (this.canAct || !this.settled || !this.mover) super.explain(why);
  }
}

/**
 * A table with no game behind it, for lessons, puzzles and review. It looks and sounds like any
 * other, but its owner decides what a tap does, and the host is only asked about the rules.
 */
export class Stage {
  readonly table: Table<unknown>;
  /** Told of each `play` or `throw`. */
  onact: (command: Command) => unknown = () => {};

  readonly #link: Link;
  readonly #cast: Cast;
  #open = true;
  /** Counts jumps, so that an answer which comes after one is dropped. */
  #jumps = 0;
  /** The count of the last jump that has landed. */
  #landed = 0;

  static async at(
    link: Link,
    start: { game: GameKind; rules?: string; position: string },
    cast: Cast,
  ): Promise<Stage | undefined> {
    const reply = await link.request({ type: "query", ...start });
    return reply.type === "view" ? new Stage(link, reply.view, cast) : undefined;
  }

  constructor(link: Link, game: GameView, cast: Cast) {
    this.#link = link;
    this.#cast = cast;
    const own: Link = { request: (request) => this.#answer(request), listen: () => () => {} };
    this.table = new StageTable(own, this.#update(game, 1, 0, []), presenterFor(game.board.game));
  }

  get game(): GameView {
    return this.table.view.game;
  }

  /** Whether the board is at rest in a position, and not about to leave it. */
  restsAt(position: string): boolean {
    return this.#landed === this.#jumps && !this.table.showing && this.game.position === position;
  }

  /** Whether taps on the board are wanted. */
  set open(open: boolean) {
    this.#open = open;
    this.table.view = { ...this.table.view, can_act: open && this.game.turn !== null };
  }

  /**
   * Plays an action and shows it, telling `begun` as the showing starts. Resolves to nothing if there
   * was a jump meanwhile.
   */
  async play(action: string, begun?: (move: Move) => void): Promise<Move | undefined> {
    const [jumps, { version }] = [this.#jumps, this.table.view];
    const reply = await this.#query(this.game.position, [action]);
    if (!reply?.last || version !== this.table.view.version || jumps !== this.#jumps)
      return undefined;
    this.table.receive(this.#update(reply.view, version + 1, this.table.log.length, [reply.last]));
    begun?.(reply.last);
    await this.table.shown;
    return jumps === this.#jumps ? reply.last : undefined;
  }

  /** Goes at once to the position after `log`, or to `start` if that is empty. */
  async jump(start: string, log: Move[] = []): Promise<boolean> {
    const jumps = ++this.#jumps;
    const last = log.at(-1);
    const reply = await this.#query(last?.before ?? start, last ? [last.action] : []);
    if (!reply || jumps !== this.#jumps) return false;
    this.#landed = jumps;
    const { view } = this.#update(reply.view, this.table.view.version + 1, 0, []);
    this.table.reset(view, reply.last ? [...log.slice(0, -1), reply.last] : []);
    return true;
  }

  /** Abandons whatever is being shown. */
  stop(): void {
    this.#jumps++;
    this.table.catchUp();
  }

  async #query(position: string, actions: string[]): Promise<Message<"view"> | undefined> {
    const { board, rules } = this.game;
    const reply = await this.#link.request({
      type: "query",
      game: board.game,
      rules,
      position,
      actions,
    });
    return reply.type === "view" ? reply : undefined;
  }

  async #answer<Sent extends Request>(request: Sent): Promise<ReplyTo<Sent>> {
    if (request.type !== "command") return this.#link.request(request);
    await this.onact(request.command);
    return { id: "", type: "done", version: 0 } as ReplyTo<Sent>;
  }

  #update(game: GameView, version: number, keep: number, moves: Move[]): Message<"update"> {
    const view: TableView = {
      version,
      game,
      seats: Object.fromEntries(game.seats.map((seat) => [seat, this.#cast.occupant(seat)])),
      near: this.#cast.near,
      first: this.#cast.near,
      can_act: this.#open && game.turn !== null,
      updated_at: 0,
      shared: false,
      host: false,
      keys: null,
      unseated: null,
      reopenable: [],
      untouched: false,
      waiting_for: [],
      can_undo: false,
      help: false,
      takeback: null,
      stood_in: [],
      assisted: false,
      proof: null,
      result: null,
      series: { games: 0, wins: {} },
      rematch: null,
      rematch_declined_by: null,
      offered_by: null,
      previous: null,
    };
    const company = { connected: [], away_at: {}, watchers: null };
    return {
      id: null,
      type: "update",
      table: "",
      view,
      since: 0,
      keep,
      moves,
      company,
      pass: null,
      vacancy: null,
      now: 0,
    };
  }
}
