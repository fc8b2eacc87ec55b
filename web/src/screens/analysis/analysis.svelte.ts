import type { Action } from "../../board/controller.svelte";
import { loadGame } from "../../games";
import type { LoadedModule } from "../../games/module";
import type { GameView, Move } from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import type { Setback } from "../../i18n/refusals";
import { RETRY_MS } from "../../net/link";
import { packStart, type Read, readPacked } from "../../study/records";
import { personCalled, StudyBoard } from "../../study/study.svelte";
import { type Board, beginsWith, distinct, lineOf, startOf } from "./board";

/** How many moves two lines share before they part. */
export function sharedLength(one: Move[], other: Move[]): number {
  const parting = one.findIndex(({ action }, index) => action !== other[index]?.action);
  return parting < 0 ? one.length : parting;
}

/** A board with very many lines asks faster than a server allows. */
async function readLine(board: Board, line: string): Promise<Read> {
  const read = await readPacked(packStart(board, [line]));
  if (read.type !== "refused" || read.refusal.code !== "too-fast") return read;
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return readLine(board, line);
}

/** A position, and the lines of play that have been tried from it. */
export class Analysis {
  readonly start: GameView;
  readonly board: StudyBoard;
  /** Each line is whole, from the start. There is always one, though it may be empty. */
  lines: Move[][];
  /** The line on the board, and how many of its moves are. */
  chosen: number = $state(0);
  depth: number = $state(0);

  static async open(board: Board, leaving: AbortSignal): Promise<Analysis | Setback> {
    const lines = distinct(board.lines);
    let opened: Analysis | undefined;
    for (const line of lines) {
      if (leaving.aborted) break;
      const read = await readLine(board, line);
      if (read.type === "refused") return read.refusal;
      if (opened) opened.lines = [...opened.lines, read.moves];
      opened ??= new Analysis(await loadGame(board.game), read.start, read.moves);
    }
    await opened?.goTo(
      board.depth,
      lines.findIndex((line) => beginsWith(line, board.line)),
    );
    return opened ?? { code: "cut-link" };
  }

  constructor(module: LoadedModule, start: GameView, line: Move[]) {
    this.start = start;
    this.lines = $state.raw([line]);
    const near = start.turn?.seat ?? module.sign;
    this.board = new StudyBoard(module, start, near, (seat) =>
      personCalled(module.byColour ? null : t(`seat-${seat}`), true),
    );
    this.board.onact = (made: Action) =>
      this.#play(made.type === "play" ? made.action : module.randomThrow?.(this.board.game));
  }

  get line(): Move[] {
    return this.lines[this.chosen] ?? [];
  }

  get written(): Board {
    const { start, lines, line, depth } = this;
    return { ...startOf(start), lines: lines.map(lineOf), line: lineOf(line), depth };
  }

  goTo(depth: number, chosen = this.chosen): Promise<boolean> {
    this.chosen = this.lines[chosen] ? chosen : 0;
    this.depth = Math.max(0, Math.min(depth, this.line.length));
    return this.board.jump(this.start.position, this.line.slice(0, this.depth));
  }

  /** It goes back over an action that needed nobody's say, since that would only be played again. */
  async back(): Promise<void> {
    const { board } = this;
    const isThere = await this.goTo(this.depth - 1);
    if (isThere && this.depth > 0 && board.module.forcedAction?.(board.game)) await this.back();
  }

  /** Plays the line's next move, in its own time unless the last is still being shown. */
  async forward(): Promise<void> {
    const next = this.line[this.depth];
    if (next && this.board.restsAt(next.before)) await this.#play(next.action);
    else await this.goTo(this.depth + 1);
  }

  async remove(index: number): Promise<void> {
    const { line, depth } = this;
    const left = this.lines.filter((_, each) => each !== index);
    this.lines = left.length > 0 ? left : [[]];
    const chosen = Math.max(0, this.lines.indexOf(line));
    await this.goTo(Math.min(depth, sharedLength(line, this.lines[chosen] ?? [])), chosen);
  }

  async #play(action: string | undefined): Promise<void> {
    const { board } = this;
    const played = action && (await board.play(action, (move) => this.#follow(move)));
    if (played) await this.#play(board.module.forcedAction?.(board.game));
  }

  /** A move follows a line that has it, lengthens the line that it ends, or else starts another. */
  #follow(move: Move): void {
    const { lines, line, chosen, depth } = this;
    const path = [...line.slice(0, depth), move];
    const known = [line, ...lines].find((each) => sharedLength(path, each) === path.length);
    if (!known)
      this.lines =
        depth === line.length
          ? lines.map((each, index) => (index === chosen ? path : each))
          : [...lines, path];
    [this.chosen, this.depth] = [this.lines.indexOf(known ?? path), path.length];
  }
}
