import type { Action } from "../../board/controller.svelte";
import { loadGame } from "../../games";
import type { GameKind, GameView, Puzzle, Spot, Try } from "../../generated/protocol";
import { against, StudyBoard } from "../../study/study.svelte";

/** A puzzle on a board, and the latest try at it. */
export class Solving {
  readonly puzzle: Puzzle;
  readonly board: StudyBoard;
  readonly start: GameView;
  tried: Try | undefined = $state.raw();

  /** `ontry` is told of a try at once, so that leaving before it has been shown loses nothing. */
  static async open(
    game: GameKind,
    puzzle: Puzzle,
    ontry: (spot: Spot, solved: boolean) => void,
  ): Promise<Solving | undefined> {
    const { rules, position } = puzzle;
    const board = await StudyBoard.at(await loadGame(game), { rules, position }, against("master"));
    return (
      board && new Solving(puzzle, board, (solved) => ontry({ game, rules, position }, solved))
    );
  }

  constructor(puzzle: Puzzle, board: StudyBoard, ontry: (solved: boolean) => void) {
    this.puzzle = puzzle;
    this.board = board;
    this.start = board.game;
    board.onact = (made) => this.#attempt(made, ontry);
  }

  async #attempt(made: Action, ontry: (solved: boolean) => void): Promise<void> {
    const chosen = this.puzzle.tries.find(
      ({ action }) => made.type === "play" && action === made.action,
    );
    if (!chosen) return;
    this.board.open = false;
    ontry(chosen.solves);
    if (!(await this.board.play(chosen.action))) return;
    this.tried = chosen;
    if (!chosen.solves) void this.#playOut(chosen.line);
  }

  async #playOut(actions: string[]): Promise<void> {
    for (const action of actions) if (!(await this.board.play(action))) return;
  }

  /** After a miss it offers another try, and after a success it plays the answer out. */
  async again(): Promise<void> {
    const { tried, board, puzzle } = this;
    if (!tried || !(await board.jump(puzzle.position))) return;
    if (tried.solves) return this.#playOut([tried.action, ...tried.line]);
    this.tried = undefined;
    board.open = true;
  }
}
