import { onDestroy } from "svelte";
import { puzzleLink } from "../../browser/links";
import type { GameKind, Grade, Refusal } from "../../generated/protocol";
import { link } from "../../net/link";
import { type Practice, practise } from "../../net/practice";
import type { Chosen } from "../../setup/WayPicker.svelte";
import { packStart } from "../../study/records";

/** Some puzzles come from a small bank, so one that has been solved is passed over this many times. */
const MOST_DRAWS = 6;

export const gradeFor = (practice: Practice | undefined, game: GameKind): Grade =>
  practice?.grades.find(([each]) => each === game)?.[1] ?? "easy";

/** Finds a puzzle and goes to it, once however often it is asked. */
export class Finder {
  refusal: Refusal | undefined = $state.raw();
  isFinding: boolean = $state(false);
  readonly #leaving = new AbortController();

  /** A component makes this as it is made. */
  constructor(private readonly go: (link: string) => void) {
    onDestroy(() => this.#leaving.abort());
  }

  async find(chosen: Chosen, grade: Grade): Promise<void> {
    if (this.isFinding) return;
    [this.isFinding, this.refusal] = [true, undefined];
    let found: string | undefined;
    for (const seed of crypto.getRandomValues(new Uint32Array(MOST_DRAWS))) {
      const pick = { by: "seeded", seed, grade, ...chosen } as const;
      const reply = await link.request({ type: "puzzle", pick }, this.#leaving);
      if (reply.type === "refused") {
        this.refusal = reply.refusal;
        break;
      }
      const puzzle = {
        game: chosen.game,
        rules: reply.puzzle.rules,
        position: reply.puzzle.position,
      };
      found = puzzleLink(packStart(puzzle));
      const known = await practise({ type: "read", puzzle });
      if (known.type === "refused" || !known.is_solved) break;
    }
    this.isFinding = false;
    if (found && !this.#leaving.signal.aborted) this.go(found);
  }
}
