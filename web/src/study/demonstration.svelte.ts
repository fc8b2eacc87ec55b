import type { Example, LoadedModule } from "../games/module";
import { nameless, StudyBoard } from "./study.svelte";

/** An example on a board of its own, which plays when it is asked to. */
export class Demonstration {
  board: StudyBoard | undefined = $state.raw();
  played: boolean = $state(false);

  readonly #example: Omit<Example, "id">;
  readonly #ready: Promise<unknown>;
  #stopped = false;

  constructor(module: LoadedModule, rules: string, example: Omit<Example, "id">) {
    this.#example = example;
    // Nobody is "here", so that nothing waits for a tap.
    const opened = StudyBoard.at(module, { rules, position: example.position }, () =>
      nameless(false),
    );
    this.#ready = opened.then((board) => {
      if (board) board.playback.showsExamples = true;
      this.board = board;
    });
  }

  /** Goes back to the position before the example. */
  async rewind(): Promise<boolean> {
    this.played = false;
    await this.#ready;
    return !this.#stopped && (await this.board?.jump(this.#example.position)) === true;
  }

  /** Resolves to whether it was shown to its end. */
  async show(): Promise<boolean> {
    if (!(await this.rewind())) return false;
    for (const action of this.#example.actions) if (!(await this.board?.play(action))) return false;
    this.played = true;
    return true;
  }

  stop(): void {
    this.#stopped = true;
    this.board?.stop();
  }
}
