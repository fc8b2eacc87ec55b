import type {
  Appraisal,
  Command,
  GameView,
  Move,
  Preview,
  Seat,
  TableView,
} from "../generated/protocol";
import { type Phrase, t } from "../i18n/i18n.svelte";
import { Announcer } from "./announcer.svelte";
import { Playback } from "./playback.svelte";
import { narration, type Presenter } from "./presenter";
import { type Seated, Seating } from "./seating";

/** How long a notice may cover what a move is saying. */
const PASSING_NOTICE_MS = 1200;

/** What someone can do on a board. */
export type Action = Extract<Command, { type: "play" | "throw" }>;

/** The part of a table's view that a board needs. */
export type BoardView = Seated &
  Pick<TableView, "near" | "can_act"> &
  Partial<Pick<TableView, "result">>;

/** A value that belongs to one position, and is gone while the board shows any other. */
class PerPosition<Value> {
  readonly #position: () => string;
  #held: { position: string; value: Value | undefined } | undefined = $state.raw();

  constructor(position: () => string) {
    this.#position = position;
  }

  get value(): Value | undefined {
    return this.#held?.position === this.#position() ? this.#held.value : undefined;
  }

  set value(value: Value | undefined) {
    this.#held = { position: this.#position(), value };
  }
}

/**
 * One board: a view, the playback of the moves that led to it, and a callback for an action. The
 * view may run ahead of what is drawn. Moves are shown one at a time, and people can act only when
 * the board has caught up.
 */
export class BoardController<Scene = unknown, View extends BoardView = BoardView> {
  /** Nothing else can be done on the board until what this returns has resolved. */
  onact: (action: Action) => unknown = () => {};

  readonly presenter: Presenter<Scene>;
  readonly playback: Playback<Scene>;
  readonly announcer = new Announcer();
  view: View;
  readonly seating: Seating;
  /** The moves shown so far. */
  log: Move[];
  /** The move being shown. */
  showing: Move | undefined = $state.raw();
  replaying: boolean = $state(false);
  /** Some news, or why something that was just tried did not work. */
  notice: Phrase | undefined = $state.raw();
  /** The moves of the log's line that the mouse or the keyboard is on. */
  recalled: Move[] = $state.raw([]);
  /** Settles once the moves given so far have been shown. */
  shown: Promise<void> = Promise.resolve();

  /** The action that a hint or a lesson marks. */
  readonly advice = new PerPosition<string>(() => this.view.game.position);
  /** The action that a finger, the mouse or the keyboard is on. */
  readonly pointed = new PerPosition<string>(() => this.view.game.position);
  /** This is empty while the previews are on their way, and unset if they are off. */
  readonly previews = new PerPosition<Preview[]>(() => this.view.game.position);

  /** What each open move is worth, best first, where the board is to show it. */
  readonly worths = new PerPosition<Appraisal[]>(() => this.view.game.position);

  #queue: Move[] = [];
  /** How much of the log a screen reader has been told. */
  #announced: number;
  #acting: boolean = $state(false);
  #skippingToOwnTurn: boolean = $state(false);

  constructor(game: { presenter: Presenter<Scene>; byColour: boolean }, view: View, log: Move[]) {
    this.presenter = game.presenter;
    this.view = $state.raw(view);
    this.seating = $derived(new Seating(this.view, game));
    this.log = $state.raw(log);
    this.#announced = log.length;
    this.playback = new Playback(game.presenter.rest(view.game, log));
  }

  /** Whether something has been done, and its effect has yet to arrive. */
  protected get busy(): boolean {
    return this.#acting;
  }

  /** Whether the board shows the view, with nothing in motion or on its way. */
  get settled(): boolean {
    return !this.showing && !this.busy;
  }

  /** Whose turn the board is showing. */
  get mover(): Seat | undefined {
    return this.showing?.seat ?? (this.view.result ? undefined : this.view.game.turn?.seat);
  }

  get canAct(): boolean {
    return this.settled && this.view.can_act;
  }

  /** Why a tap on the board does nothing, when it is not for this device to act. */
  get whyNotNow(): Phrase {
    const { mover, seating } = this;
    if (!this.settled) return () => t("wait-for-turn");
    if (!mover) return () => t("refusal-game-over");
    if (seating.here.length === 0) return () => t("only-watching");
    return () => t(seating.isHere(mover) ? "wait-for-turn" : "refusal-not-your-turn");
  }

  /** The log, followed by the moves that are waiting to be shown. */
  get allMoves(): Move[] {
    return [...this.log, ...this.#queue];
  }

  /** What a screen reader is told when someone here is to act. */
  get callToAct(): string[] {
    return this.view.can_act ? this.presenter.callToAct(this.view.game, this.seating) : [];
  }

  preview(action: string | undefined): Preview | undefined {
    return this.previews.value?.find((each) => each.action === action);
  }

  async act(action: Action): Promise<void> {
    if (this.busy) return;
    [this.#acting, this.notice] = [true, undefined];
    await this.onact(action);
    this.#acting = false;
  }

  /** Takes a later view, and shows the moves that led to it. */
  advance(view: View, moves: Move[]): void {
    this.view = view;
    this.#queue.push(...moves);
    if (!this.showing) this.shown = this.#showQueue();
  }

  /** Goes straight to a view and its moves. */
  reset(view: View, log: Move[]): void {
    [this.view, this.log, this.notice] = [view, log, undefined];
    [this.#queue, this.#acting] = [[], false];
    this.catchUp();
  }

  /** Puts earlier moves before those in the log. */
  protected prepend(moves: Move[]): void {
    this.log = [...moves, ...this.log];
    this.#announced += moves.length;
  }

  /** Gives some news, or says why something that was just tried did not work. */
  explain(why: Phrase): void {
    this.notice = why;
    this.announcer.say([why()]);
    if (this.settled) return;
    setTimeout(() => {
      if (this.notice === why) this.notice = undefined;
    }, PASSING_NOTICE_MS);
  }

  /** Skips the rest of one's own move, or everything up to one's next turn. */
  skip(): void {
    if (this.showing) this.#hurry(!this.seating.isHere(this.showing.seat));
  }

  /** Skips everything up to one's next turn or the result, even moves that have yet to be made. */
  skipAhead(): void {
    this.#hurry(true);
  }

  get isSkippingAhead(): boolean {
    return this.#skippingToOwnTurn;
  }

  #hurry(toOwnTurn: boolean): void {
    this.#skippingToOwnTurn = toOwnTurn;
    this.playback.hurrying = true;
    this.playback.nudge();
  }

  /** Goes on from a held frame. A skip ends there, so that what follows is seen. */
  goOn(): void {
    this.#skippingToOwnTurn = false;
    this.playback.goOn();
  }

  /**
   * Goes back to `before`, the view at a place in the log, shows some moves from there, and returns
   * to the present. Moves that were `missed` are shown as if for the first time.
   */
  async showAgain(start: number, before: GameView, moves: Move[], missed: boolean): Promise<void> {
    const { game } = this.view;
    this.announcer.say(narration(moves, this.presenter, this.seating));
    this.playback.show(this.presenter.rest(before, this.log.slice(0, start)));
    for (const move of moves) if (!(await this.#show(move, !missed))) return;
    this.#skippingToOwnTurn = false;
    // Moves that arrived meanwhile start from the board as it was.
    this.playback.show(this.presenter.rest(game, this.log, this.playback.scene));
    await this.#showQueue();
  }

  /** Goes straight to the view, past whatever is being shown or waiting to be. */
  catchUp(): void {
    this.log = this.allMoves;
    this.#announced = this.log.length;
    this.#queue = [];
    this.#rest();
  }

  async #showQueue(): Promise<void> {
    for (let move = this.#queue[0]; move; move = this.#queue[0]) {
      // A move that takes no time ends before anything can abandon it, but may be in the log by now.
      if (!(await this.#show(move, false)) || this.#queue[0] !== move) return;
      this.log = [...this.log, move];
      this.#queue.shift();
      this.#announceTurn(move.seat);
    }
    this.#rest();
  }

  #show(move: Move, again: boolean): Promise<boolean> {
    this.showing = move;
    this.recalled = [];
    this.replaying = again;
    this.notice = undefined;
    this.playback.hurrying = this.#skippingToOwnTurn;
    const frames = this.presenter.frames(move, this.playback.scene, this.seating);
    return this.playback.play(frames, { again, holds: !again && this.seating.here.length > 0 });
  }

  #rest(): void {
    if (this.showing) this.notice = undefined;
    this.showing = undefined;
    this.replaying = false;
    if (this.view.can_act || this.view.result) this.#skippingToOwnTurn = false;
    this.playback.show(this.presenter.rest(this.view.game, this.log, this.playback.scene));
  }

  /** Sums up a seat's moves once its turn has passed, or someone here has to act. */
  #announceTurn(seat: Seat): void {
    const next = this.#queue[0]?.seat ?? this.view.game.turn?.seat;
    const call = this.#queue.length === 0 ? this.callToAct : [];
    if (next === seat && call.length === 0) return;
    const told = narration(this.log.slice(this.#announced), this.presenter, this.seating);
    this.announcer.say([...told, ...call]);
    this.#announced = this.log.length;
  }
}
