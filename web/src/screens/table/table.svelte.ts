import { BoardController } from "../../board/controller.svelte";
import { logEntries } from "../../board/presenter";
import { tableLink } from "../../browser/links";
import type { LiveTable, LoadedModule } from "../../games/module";
import type { Command, Reaction, Refusal, TableId, TableView } from "../../generated/protocol";
import { type Phrase, t } from "../../i18n/i18n.svelte";
import { whyRefused } from "../../i18n/refusals";
import { publicAddress } from "../../net/address.svelte";
import { link, type Message, query, RETRY_MS, willPass } from "../../net/link";
import { newsOf } from "./people/news";
import { Presence } from "./people/presence.svelte";

/** More moves than this, missed while disconnected, are not worth sitting through. */
const MOST_MISSED_SHOWN = 12;

/** Replay shows at most this many log entries, which covers three computers' turns. */
const MOST_REPLAYED = 6;

/** One open table: a board whose actions go to the service, and whose views come from it. */
export class Table extends BoardController<unknown, TableView> implements LiveTable<unknown> {
  readonly id: TableId;
  /** The key in the link that led here. */
  readonly key: string | undefined;
  readonly module: LoadedModule;
  readonly presence = new Presence();
  refused: boolean = $state(false);
  /** The position that the last undo went back to. */
  undoneTo: string | undefined = $state();

  skipped: number = $state(0);
  /** Whether anything has been done at the table since it was opened. */
  hasActed: boolean = $state(false);

  readonly #address = publicAddress();
  /** The version that a command in flight, or its update, is still to bring. */
  #awaited: number = $state(0);

  constructor(module: LoadedModule, opened: Message<"update">, key?: string) {
    const { view, moves, missed } = opened;
    const seen = moves.length - (missed?.moves ?? 0);
    super(module, { ...view, game: missed?.before ?? view.game }, moves.slice(0, seen));
    this.skipped = opened.keep;
    [this.id, this.key, this.module] = [opened.table, key, module];
    this.onact = this.send;
    this.presence.receive(opened);
    if (missed) this.advance(view, moves.slice(seen));
    this.comeBack();
  }

  protected override get busy(): boolean {
    return super.busy || this.view.version < this.#awaited;
  }

  /** Whether a command has been sent, and its effect has yet to arrive. */
  get sending(): boolean {
    return !this.showing && !this.settled;
  }

  /** Whether a takeback is waiting for this device's answer. */
  get isAsked(): boolean {
    return this.view.takeback?.awaited.some((seat) => this.seating.isHere(seat)) ?? false;
  }

  get isStoodInFor(): boolean {
    return !this.view.result && this.seating.here.some((seat) => this.seating.isStoodInFor(seat));
  }

  get throwsAreFinal(): boolean {
    return this.module.hasThrows && (this.view.shared || !this.seating.ownSide);
  }

  override get whyNotNow(): Phrase {
    const { game, proof, paused } = this.view;
    if (paused) return () => t("refusal-paused");
    const isPlaying = this.settled && this.mover && this.seating.here.length > 0;
    const lacksSalt = game.turn?.chance && proof?.awaited.length;
    return isPlaying && lacksSalt ? () => t("refusal-not-ready") : super.whyNotNow;
  }

  /** This table's address for other devices. */
  url(key: string | undefined): string {
    return this.#address() + tableLink(this.id, key);
  }

  receive(update: Message<"update">): void {
    const before = this.view;
    const reopened = update.id !== null;
    this.presence.receive(update);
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
      this.announcer.say(this.callToAct);
    }
    if (reopened) this.comeBack();
  }

  #mendLog(
    { view, since, keep, moves }: Message<"update">,
    reopened: boolean,
    repliesUndone: boolean,
  ): void {
    const known = this.allMoves;
    // A takeback, or a server that has been restored, can go back past the moves that are here.
    const skipped = since === 0 ? keep : Math.min(this.skipped, keep);
    const standing = [...known.slice(0, keep - skipped), ...moves];
    this.skipped = skipped;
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
      view.result?.resigned ||
      view.result?.stopped ||
      leftToComputers ||
      (reopened && fresh.length > MOST_MISSED_SHOWN);
    if (!undone && !notWorthShowing) {
      this.advance(view, fresh);
      return;
    }
    this.#awaited = 0;
    if (undone) this.undoneTo = view.game.position;
    this.reset(view, standing);
    if (view.result) return;
    if (undone) this.notice = () => t(repliesUndone ? "taken-back-with-replies" : "taken-back");
    this.announcer.say([this.notice?.() ?? "", ...this.callToAct]);
  }

  /** Fetches the moves that were left out when the table was opened. */
  async fetchEarlier(): Promise<void> {
    if (this.skipped === 0) return;
    const reply = await link.request({ type: "record", table: this.id, key: this.key });
    if (reply.type === "refused") return this.explain(() => whyRefused(reply.refusal));
    this.prepend(reply.moves.slice(0, this.skipped));
    this.skipped = 0;
  }

  /** Sends a command about the game. While one is on its way, only a resignation can follow it. */
  async send(command: Command): Promise<void> {
    if (this.view.version < this.#awaited && command.type !== "resign") return;
    [this.notice, this.hasActed] = [undefined, true];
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

  async insist(command: Command): Promise<void> {
    const refusal = await this.ask(command);
    if (refusal && willPass(refusal)) setTimeout(() => this.insist(command), RETRY_MS);
  }

  request(command: Command): Promise<Message<"done" | "refused">> {
    return link.request({
      type: "command",
      table: this.id,
      version: this.view.version,
      command,
    });
  }

  /** Takes the seat back from a stand-in, but only while the page is visible. */
  comeBack(): void {
    if (this.isStoodInFor && !document.hidden) void this.ask({ type: "return" });
  }

  async react(reaction: Reaction): Promise<void> {
    const reply = await link.request({ type: "react", table: this.id, reaction });
    if (reply.type === "refused") this.explain(() => whyRefused(reply.refusal));
  }

  hear(reacted: Message<"reacted">): void {
    this.presence.hear(reacted);
    this.announcer.say([
      `${this.seating.player(reacted.seat)}: ${t(`reaction-${reacted.reaction}`)}`,
    ]);
  }

  async fetchPreviews(signal: AbortSignal): Promise<void> {
    this.previews.value = [];
    signal.addEventListener("abort", () => (this.previews.value = undefined));
    const reply = await link.request({ type: "preview", table: this.id }, { signal });
    this.previews.value = reply.type === "previews" ? reply.previews : undefined;
  }

  /** Marks the best move and says why, unless the game moves on first. */
  async hint(signal: AbortSignal): Promise<void> {
    const { game } = this.view;
    this.notice = () => t("judging");
    const reply = await link.request({ type: "hint", table: this.id }, { signal });
    if (game.position !== this.view.game.position) return;
    if (reply.type === "refused") return this.explain(() => whyRefused(reply.refusal));
    this.advice.value = reply.hint.action;
    this.pointed.value = undefined;
    this.explain(() => this.module.values.hint(reply, game));
  }

  /** Replays what others did since one's own last move, or else that move. */
  replayLatest(): void {
    const entries = logEntries(this.log, this.presenter).slice(-MOST_REPLAYED);
    const last = entries.at(-1);
    if (!last) return;
    const earlier = this.view.game.turn?.chance === false ? entries.slice(0, -1) : entries;
    const first = entries[earlier.findLastIndex(({ seat }) => this.seating.isHere(seat)) + 1];
    void this.replay((first ?? last).start, last.end);
  }

  async replay(start: number, end: number, missed = false): Promise<void> {
    const moves = this.log.slice(start, end);
    if (!this.settled) return this.explain(() => t("wait-for-turn"));
    if (!moves[0]) return;
    const { version, game } = this.view;
    // The log's older moves come without their steps, so the service plays each again.
    const [before, ...afters] = await Promise.all([
      query(game, moves[0].before),
      ...moves.map((move) => query(game, move.before, [move.action])),
    ]);
    if (!before || !this.settled || this.view.version !== version) return;
    await this.showAgain(
      start,
      before.view,
      afters.flatMap((after) => after?.last ?? []),
      missed,
    );
  }
}
