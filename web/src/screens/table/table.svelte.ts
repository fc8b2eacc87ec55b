import { Announcer } from "../../board/announcer.svelte";
import { Help } from "../../board/help.svelte";
import { Playback } from "../../board/playback.svelte";
import { narration, type Presenter } from "../../board/presenter";
import { Seating } from "../../board/seating";
import type {
  Command,
  Move,
  Reaction,
  Refusal,
  Seat,
  TableId,
  TableView,
} from "../../generated/protocol";
import { type Phrase, t } from "../../i18n/i18n.svelte";
import { whyRefused } from "../../i18n/refusals";
import type { Link, Message } from "../../net/link";
import { tableLink } from "../../router.svelte";
import { newsOf } from "./people/news";
import { Company } from "./people/presence.svelte";

/** How long a notice may cover what a move is saying. */
const PASSING_NOTICE_MS = 1200;
/** More moves than this, missed while disconnected, are not worth sitting through. */
const MOST_MISSED_SHOWN = 12;

/**
 * One open table. The host runs ahead, playing the computer's moves at once; this shows them one
 * at a time, and lets people act only when it has caught up.
 */
export class Table<Scene> {
  readonly id: TableId;
  /** The key in the link that led here. */
  readonly key: string | undefined;
  readonly company: Company;
  readonly help: Help;
  readonly presenter: Presenter<Scene>;
  readonly playback: Playback<Scene>;
  readonly announcer = new Announcer();
  /** The table as the host last told it, which may be ahead of the board. */
  view: TableView;
  readonly seating: Seating;
  /** The moves shown so far. */
  log: Move[];
  /** The move being shown. */
  showing: Move | undefined = $state.raw();
  replaying: boolean = $state(false);
  /** Whether the host refused the last command. */
  refused: boolean = $state(false);
  /** Why something that was just tried did not work. */
  notice: Phrase | undefined = $state.raw();

  /** Settles once the moves received so far have been shown. */
  shown: Promise<void> = Promise.resolve();

  readonly #link: Link;
  #queue: Move[] = [];
  /** How much of the log a screen reader has been told. */
  #announced: number;
  /** The version that a command in flight, or its update, is still to bring. */
  #awaited: number = $state(0);
  #skippingToOwnTurn = false;

  constructor(link: Link, opened: Message<"update">, presenter: Presenter<Scene>, key?: string) {
    this.#link = link;
    this.id = opened.table;
    this.key = key;
    this.company = new Company(link);
    this.company.receive(opened);
    this.help = new Help(link, this.id, () => this.view);
    this.presenter = presenter;
    this.view = $state.raw(opened.view);
    this.seating = $derived(new Seating(this.view));
    this.log = $state.raw(opened.moves);
    this.#announced = opened.moves.length;
    this.playback = new Playback(presenter.rest(opened.view.game, opened.moves));
    this.comeBack();
  }

  /** Whether the board shows the view, with nothing in motion or in flight. */
  get settled(): boolean {
    return !this.showing && this.view.version >= this.#awaited;
  }

  /** Whether a command has been sent, and its effect has yet to arrive. */
  get sending(): boolean {
    return !this.showing && !this.settled;
  }

  /** Whose turn the board is showing. */
  get mover(): Seat | undefined {
    return this.showing?.seat ?? (this.view.result ? undefined : this.view.game.turn?.seat);
  }

  get canAct(): boolean {
    return this.settled && this.view.can_act;
  }

  /** Whether a takeback is waiting for this device's answer. */
  get isAsked(): boolean {
    return this.view.takeback?.awaited.some((seat) => this.seating.isHere(seat)) ?? false;
  }

  get isStoodInFor(): boolean {
    return !this.view.result && this.seating.here.some((seat) => this.seating.isStoodInFor(seat));
  }

  /** Why a tap on the board does nothing, when it is not for this device to act. */
  get whyNotNow(): Phrase {
    const { view, seating, settled } = this;
    const { turn } = view.game;
    if (!settled) return () => t("wait-for-turn");
    if (view.result || !turn) return () => t("refusal-game-over");
    if (seating.here.length === 0) return () => t("only-watching");
    if (turn.chance && view.proof?.awaited.length) return () => t("refusal-not-ready");
    return () => t(seating.isHere(turn.seat) ? "wait-for-turn" : "refusal-not-your-turn");
  }

  /** This table's address for other devices. */
  url(key: string | undefined): string {
    return this.company.address + tableLink(this.id, key);
  }

  receive(update: Message<"update">): void {
    const before = this.view;
    const reopened = update.id !== null;
    this.company.receive(update);
    if (update.view.version === before.version) return;
    const wereOpen = this.seating.open.length;
    this.view = update.view;
    // Whatever was said of an empty seat, or to someone without one, no longer holds.
    const isFilled = this.seating.open.length < wereOpen;
    if (isFilled || (!before.keys && update.view.keys)) this.notice = undefined;
    this.#mendLog(update, reopened, Boolean(before.takeback?.replies.length));
    const news = newsOf(before, this.view);
    if (news) this.explain(news);
    // The moves that come with the news would otherwise cover it.
    if (news && this.showing) void this.shown.then(() => (this.notice ??= news));
    if (
      !before.can_act &&
      before.game.position === this.view.game.position &&
      !this.showing &&
      this.view.shared
    ) {
      this.announcer.say(this.#callToAct());
    }
    if (reopened) this.comeBack();
  }

  #mendLog(
    { view, keep, moves }: Message<"update">,
    reopened: boolean,
    repliesUndone: boolean,
  ): void {
    const known = [...this.log, ...this.#queue];
    const standing = [...known.slice(0, keep), ...moves];
    // An update may repeat moves that are known already.
    const undone = known.some(
      (move, index) =>
        move.before !== standing[index]?.before || move.action !== standing[index].action,
    );
    const fresh = standing.slice(known.length);
    const { seats } = view.game;
    const leftToComputers =
      seats.every((seat) => this.seating.isComputer(seat)) &&
      seats.some((seat) => this.seating.hasResigned(seat));
    const notWorthShowing =
      view.result?.resigned || leftToComputers || (reopened && fresh.length > MOST_MISSED_SHOWN);
    if (!undone && !notWorthShowing) {
      this.#queue.push(...fresh);
      if (!this.showing) this.shown = this.#showQueue();
      return;
    }
    this.reset(view, standing);
    if (view.result) return;
    if (undone) this.notice = () => t(repliesUndone ? "taken-back-with-replies" : "taken-back");
    this.announcer.say([this.notice?.() ?? "", ...this.#callToAct()]);
  }

  /** Goes straight to a view and its moves. */
  reset(view: TableView, log: Move[]): void {
    [this.view, this.log, this.notice] = [view, log, undefined];
    this.#queue = [];
    this.#awaited = 0;
    this.catchUp();
  }

  /** Sends a command about the game. While one is on its way, only a resignation can follow it. */
  async send(command: Command): Promise<void> {
    if (this.view.version < this.#awaited && command.type !== "resign") return;
    this.notice = undefined;
    this.#awaited = Number.POSITIVE_INFINITY;
    const reply = await this.request(command);
    this.#awaited = reply.type === "done" ? reply.version : 0;
    this.refused = reply.type === "refused";
    if (reply.type === "refused") this.explain(() => whyRefused(reply.refusal));
  }

  /** Sends a command that leaves the board alone. Its refusal is the caller's to show. */
  async ask(command: Command): Promise<Refusal | undefined> {
    const reply = await this.request(command);
    return reply.type === "refused" ? reply.refusal : undefined;
  }

  request(command: Command): Promise<Message<"done" | "refused">> {
    return this.#link.request({
      type: "command",
      table: this.id,
      version: this.view.version,
      command,
    });
  }

  /** Looking at the table is enough to have one's seat back. A phone in a pocket is not. */
  comeBack(): void {
    if (this.isStoodInFor && !document.hidden) void this.ask({ type: "return" });
  }

  async react(reaction: Reaction): Promise<void> {
    const reply = await this.#link.request({ type: "react", table: this.id, reaction });
    if (reply.type === "refused") this.explain(() => whyRefused(reply.refusal));
  }

  hear(reacted: Message<"reacted">): void {
    this.company.hear(reacted);
    this.announcer.say([
      `${this.seating.player(reacted.seat)}: ${t(`reaction-${reacted.reaction}`)}`,
    ]);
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
    if (!this.showing) return;
    this.#skippingToOwnTurn = !this.seating.isHere(this.showing.seat);
    this.playback.hurrying = true;
    this.playback.nudge();
  }

  /** Goes on from a held frame. A skip ends there, so that what follows is seen. */
  goOn(): void {
    this.#skippingToOwnTurn = false;
    this.playback.goOn();
  }

  /**
   * Shows some of the log's moves again, then returns to the present. Moves that were `missed`
   * are shown as if for the first time.
   */
  async replay(start: number, end: number, missed = false): Promise<void> {
    const moves = this.log.slice(start, end);
    if (!this.settled) return this.explain(() => t("wait-for-turn"));
    if (!moves[0]) return;
    const { version, game } = this.view;
    const query = (position: string, actions: string[]) =>
      this.#link.request({
        type: "query",
        game: game.board.game,
        rules: game.rules,
        position,
        actions,
      });
    const [before, ...afters] = await Promise.all([
      query(moves[0].before, []),
      ...moves.map((move) => query(move.before, [move.action])),
    ]);
    if (before.type !== "view" || !this.settled || this.view.version !== version) return;

    this.announcer.say(narration(moves, this.presenter, this.seating));
    this.playback.show(this.presenter.rest(before.view, this.log.slice(0, start)));
    for (const after of afters) {
      if (after.type === "view" && after.last && !(await this.#show(after.last, !missed))) return;
    }
    this.#skippingToOwnTurn = false;
    // Moves that arrived meanwhile start from the board as it was.
    this.playback.show(this.presenter.rest(game, this.log, this.playback.scene));
    await this.#showQueue();
  }

  /** Goes straight to the view, past whatever is being shown or waiting to be. */
  catchUp(): void {
    this.log = [...this.log, ...this.#queue];
    this.#announced = this.log.length;
    this.#queue = [];
    this.#rest();
  }

  async #showQueue(): Promise<void> {
    for (let move = this.#queue[0]; move; move = this.#queue[0]) {
      if (!(await this.#show(move, false))) return;
      this.log = [...this.log, move];
      this.#queue.shift();
      this.#announceTurn(move.seat);
    }
    this.#rest();
  }

  #show(move: Move, again: boolean): Promise<boolean> {
    this.showing = move;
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
    const call = this.#queue.length === 0 ? this.#callToAct() : [];
    if (next === seat && call.length === 0) return;
    const told = narration(this.log.slice(this.#announced), this.presenter, this.seating);
    this.announcer.say([...told, ...call]);
    this.#announced = this.log.length;
  }

  #callToAct(): string[] {
    return this.view.can_act ? this.presenter.callToAct(this.view.game, this.seating) : [];
  }
}
