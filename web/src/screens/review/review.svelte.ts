import type { Action } from "../../board/controller.svelte";
import { narration } from "../../board/presenter";
import { Seating } from "../../board/seating";
import type { LoadedModule } from "../../games/module";
import type {
  GameView,
  Judgement,
  Move,
  Occupant,
  RecordView,
  Refusal,
  Seat,
  SeatSummary,
  Summary,
} from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import type { Ending } from "../../lists/result";
import { link, query } from "../../net/link";
import { nameless, StudyBoard } from "../../study/study.svelte";

/** Nobody is absent from a whole game, so the computer's part is told move by move instead. */
function occupantOf({ seats }: RecordView, seat: Seat, { byColour }: LoadedModule): Occupant {
  const occupant = seats[seat] ?? { kind: "open" };
  if (occupant.kind !== "person") return occupant;
  const name = occupant.name ?? (byColour ? null : t(`seat-${seat}`));
  return { ...occupant, name, absence: null };
}

interface Bookmark {
  place: number;
  seat: Seat;
  line: Move[];
  depth: number;
  left: number;
  isPlaced: boolean;
}

/** A game being stepped through and judged, and any other line tried from it. */
export class Review {
  readonly record: RecordView;
  readonly ending: Ending;
  readonly board: StudyBoard;
  /** How many of the game's moves are on the board. */
  place: number = $state(0);
  /** Whether other moves have been played after those. */
  astray: boolean = $state(false);
  /** Those other moves, of which the first `depth` are on the board. */
  line: Move[] = $state.raw([]);
  depth: number = $state(0);
  /** Whose game is being looked at. */
  seat: Seat;
  /** The judgements, indexed by their moves' places in the game. It fills as they arrive. */
  judgements: (Judgement | undefined)[] = $state.raw([]);
  summary: Summary | undefined = $state.raw();
  refusal: Refusal | undefined = $state.raw();

  readonly #byComputer: Set<number>;
  /** The place in the game to return to from another line. */
  #left = 0;
  /** Whether a place has been chosen, so that the review must not move of its own accord. */
  #isPlaced: boolean = $state(false);

  constructor(module: LoadedModule, record: RecordView, end: GameView) {
    this.record = record;
    this.ending = { game: end, result: record.result, assisted: record.assisted };
    const { near } = record;
    this.#byComputer = new Set(record.by_computer);
    this.seat = $state(near);
    this.board = new StudyBoard(module, record.start, near, (seat) =>
      occupantOf(record, seat, module),
    );
    this.board.onact = (action) => this.#act(action);
  }

  get judged(): Judgement[] {
    return this.judgements.filter((each) => each !== undefined);
  }

  /** Whether the computer made the game's move at an index, in a person's seat. */
  isByComputer(index: number): boolean {
    return this.#byComputer.has(index);
  }

  /** Who sits where, with the computer in the seat for which it made this move. */
  seatingAt(index: number): Seating {
    const { view, seating } = this.board;
    const seat = this.record.moves[index]?.seat;
    if (!seat || !this.isByComputer(index)) return seating;
    const standIn = { ...nameless(false), name: t("name-computer") };
    return new Seating({ ...view, seats: { ...view.seats, [seat]: standIn } }, seating);
  }

  /** Each seat's account, less the choices that the computer made in it for someone. */
  get accounts(): SeatSummary[] {
    return (this.summary?.seats ?? []).map((account) => {
      const others = this.judged.filter(
        ({ seat, best, index }) => seat === account.seat && best && this.isByComputer(index),
      );
      return {
        ...account,
        choices: account.choices - others.length,
        mistakes: account.mistakes - others.filter(({ mistake }) => mistake).length,
        loss: Math.max(
          0,
          others.reduce((left, { loss }) => left - loss, account.loss),
        ),
      };
    });
  }

  /** Nobody chose a match's opening, so the review begins after it. */
  async judge(signal: AbortSignal): Promise<void> {
    const { start, moves, end, random_opening: skipped } = this.record;
    const part = ({ judgements }: { judgements: Judgement[] }): void => {
      const all = [...this.judgements];
      for (const each of judgements) {
        const index = skipped + each.index;
        all[index] = { ...each, index };
      }
      this.judgements = all;
    };
    this.refusal = undefined;
    const [rules, position] = [start.rules, moves[skipped]?.before ?? end];
    const actions = moves.slice(skipped).map(({ action }) => action);
    const request = { type: "review", game: start.board.game, rules, position, actions } as const;
    const reply = await link.request(request, { signal, part });
    if (reply.type === "refused") {
      this.refusal = reply.refusal;
      return;
    }
    part(reply);
    const turning_points = reply.summary.turning_points.map((index) => skipped + index);
    this.summary = { ...reply.summary, turning_points };
    const deciding = this.#decidingMistake();
    if (deciding && !this.#isPlaced) await this.goTo(deciding.index + 1);
  }

  /** The costliest mistake of the side that lost, or else of whoever is being looked at, or of anyone. */
  #decidingMistake(): Judgement | undefined {
    const winners = this.record.result?.winners ?? [];
    const mistakes = this.judged
      .filter(({ mistake, index }) => mistake && !this.isByComputer(index))
      .sort((a, b) => b.loss - a.loss);
    const losing = mistakes.filter(({ seat }) => !winners.includes(seat));
    return losing.find(({ seat }) => seat === this.seat) ?? losing[0] ?? mistakes[0];
  }

  /** What the best move would have done in place of a judged one. */
  async better({ index, best }: Judgement): Promise<string> {
    const { start, moves } = this.record;
    const position = moves[index]?.before;
    if (!position || !best) return "";
    const [before, after] = await Promise.all([
      query(start, position),
      query(start, position, [best]),
    ]);
    if (!before || !after?.last) return "";
    return t("verdict-better", {
      effect: this.board.module.values.effect(before.view, after.last),
    });
  }

  /** Where the review is, for `resume`. */
  get bookmark(): Bookmark {
    const { place, seat, line, depth } = this;
    return { place, seat, line, depth, left: this.#left, isPlaced: this.#isPlaced };
  }

  /**
   * A game that is still being played may have changed since the bookmark was made. With no place
   * chosen, it waits at the end for the deciding mistake to be found.
   */
  async resume({
    place = 0,
    seat,
    line = [],
    depth = 0,
    left = 0,
    isPlaced = false,
  }: Partial<Bookmark>): Promise<void> {
    const { start, moves, end } = this.record;
    if (seat && start.seats.includes(seat)) this.seat = seat;
    if (depth > 0 && place <= moves.length && line[0]?.before === (moves[place]?.before ?? end)) {
      [this.place, this.#left, this.line] = [place, left, line];
      await this.#along(depth);
    } else {
      await this.goTo(isPlaced ? place : moves.length);
    }
    this.#isPlaced = isPlaced;
  }

  goTo(place: number): Promise<boolean> {
    this.place = Math.max(0, Math.min(place, this.record.moves.length));
    this.#left = this.place;
    this.line = [];
    return this.#along(0);
  }

  #along(depth: number): Promise<boolean> {
    const { start, moves } = this.record;
    [this.depth, this.astray, this.#isPlaced] = [depth, depth > 0, true];
    const log = [...moves.slice(0, this.place), ...this.line.slice(0, depth)];
    return this.board.jump(start.position, log);
  }

  back(): Promise<boolean> {
    if (this.depth > 1) return this.#along(this.depth - 1);
    return this.goTo(this.astray ? this.place : this.place - 1);
  }

  /** The move after those on the board, in the game or in the other line. */
  get next(): Move | undefined {
    return this.astray ? this.line[this.depth] : this.record.moves[this.place];
  }

  /** Plays the next move, in its own time unless the last is still being shown. */
  async forward(): Promise<void> {
    const { next, astray, board } = this;
    if (!next) return;
    if (astray) this.depth++;
    else this.#left = ++this.place;
    if (board.restsAt(next.before)) await board.play(next.action);
    else await this.#along(this.depth);
  }

  /** Goes back to a choice, and plays the best move instead. */
  async showBetter({ index, best }: Judgement): Promise<void> {
    if (!best) return;
    const there = this.goTo(index);
    // These are set at once, or a slow connection would leave the previous move's advice on offer.
    [this.#left, this.astray] = [index + 1, true];
    if (await there) await this.#stray(best);
  }

  backToGame(): Promise<boolean> {
    return this.goTo(this.#left);
  }

  /** The latest throw and move on the board, in words. */
  get latest(): string[] {
    const { log, showing, presenter, seating } = this.board;
    const moves: Move[] = showing ? [...log, showing] : log;
    const last = moves.at(-1);
    return narration(
      moves.slice(last && presenter.continuesEntry(last) ? -2 : -1),
      presenter,
      this.astray ? seating : this.seatingAt(moves.length - 1),
    );
  }

  /** What a move was worth, after saying so if the computer made it for someone. */
  verdictOn(judgement: Judgement): string {
    const verdict = this.board.module.values.verdict(this.record.start, judgement);
    return this.isByComputer(judgement.index) ? `${t("played-by-computer")} ${verdict}` : verdict;
  }

  #act(made: Action): Promise<void> {
    const { next, board } = this;
    const action =
      made.type === "play"
        ? made.action
        : (next?.action ?? board.module.randomThrow?.(board.game) ?? "");
    return action === next?.action ? this.forward() : this.#stray(action);
  }

  async #stray(action: string): Promise<void> {
    [this.astray, this.#isPlaced] = [true, true];
    const played = await this.board.play(action, (move) => {
      this.line = [...this.line.slice(0, this.depth), move];
      this.depth++;
    });
    const forced = played && this.board.module.forcedAction?.(this.board.game);
    if (forced) await this.#stray(forced);
  }
}
