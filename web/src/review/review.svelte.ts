import { THROWS } from "../generated/pachisi";
import type {
  Command,
  Judgement,
  Move,
  Occupant,
  Refusal,
  Seat,
  Study,
  Summary,
} from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";
import { Stage } from "../learn/stage.svelte";
import type { Link } from "../net/link";
import { isColour } from "../pachisi/geometry";
import { narration } from "../table/presenter";

function occupantOf({ names, here }: Study, seat: Seat): Occupant {
  const bot = names[seat]?.match(/^Computer \((\w+)\)$/)?.[1];
  if (bot && here.length > 0) return { kind: "computer", bot };
  const name = names[seat] ?? (isColour(seat) ? null : t(`seat-${seat}`));
  return { kind: "person", here: here.includes(seat), host: false, name, absence: null };
}

/** A game being stepped through and judged, and any other line tried from it. */
export class Review {
  readonly study: Study;
  readonly stage: Stage;
  /** How many of the game's moves are on the board. */
  place: number = $state(0);
  /** Whether other moves have been played after those. */
  astray: boolean = $state(false);
  /** Whose game is being looked at. */
  seat: Seat;
  /** By the place of the move judged. It fills as results arrive. */
  judgements: (Judgement | undefined)[] = $state.raw([]);
  summary: Summary | undefined = $state.raw();
  refusal: Refusal | undefined = $state.raw();

  readonly #link: Link;
  /** Where in the game another line was left for. */
  #left = 0;

  constructor(link: Link, study: Study) {
    this.#link = link;
    this.study = study;
    const near = study.here[0] ?? study.start.seats[0] ?? "";
    this.seat = $state(near);
    this.stage = new Stage(link, study.start, {
      near,
      occupant: (seat) => occupantOf(study, seat),
    });
    this.stage.onact = (command) => this.#act(command);
  }

  get judged(): Judgement[] {
    return this.judgements.filter((each) => each !== undefined);
  }

  async judge(signal: AbortSignal): Promise<void> {
    const { start, moves } = this.study;
    const part = ({ judgements }: { judgements: Judgement[] }): void => {
      const all = [...this.judgements];
      for (const each of judgements) all[each.index] = each;
      this.judgements = all;
    };
    this.refusal = undefined;
    const { rules, position } = start;
    const actions = moves.map(({ action }) => action);
    const request = { type: "review", game: start.board.game, rules, position, actions } as const;
    const reply = await this.#link.request(request, { signal, part });
    if (reply.type === "refused") {
      this.refusal = reply.refusal;
      return;
    }
    part(reply);
    this.summary = reply.summary;
  }

  async goTo(place: number): Promise<boolean> {
    this.place = Math.max(0, Math.min(place, this.study.moves.length));
    this.#left = this.place;
    this.astray = false;
    return this.stage.jump(this.study.start.position, this.study.moves.slice(0, this.place));
  }

  /** Plays the game's next move, in its own time unless the last is still being shown. */
  async forward(): Promise<void> {
    const next = this.study.moves[this.place];
    const ready =
      !this.astray && this.stage.table.settled && this.stage.game.position === next?.before;
    if (!next || !ready) return void this.goTo(this.place + 1);
    this.#left = ++this.place;
    await this.stage.play(next.action);
  }

  /** Goes back to a choice, and plays the best move instead. */
  async showBetter({ index, best }: Judgement): Promise<void> {
    if (!best || !(await this.goTo(index))) return;
    this.#left = index + 1;
    await this.#stray(best);
  }

  backToGame(): Promise<boolean> {
    return this.goTo(this.#left);
  }

  /** The latest throw and move on the board, in words. */
  get latest(): string[] {
    const { log, showing, presenter, seating } = this.stage.table;
    const moves: Move[] = showing ? [...log, showing] : log;
    const last = moves.at(-1);
    return narration(
      moves.slice(last && presenter.continuesEntry(last) ? -2 : -1),
      presenter,
      seating,
    );
  }

  async #act(command: Command): Promise<void> {
    const next = this.astray ? undefined : this.study.moves[this.place];
    const action = command.type === "play" ? command.action : (next?.action ?? this.#anyThrow());
    if (action !== next?.action) return this.#stray(action);
    this.#left = ++this.place;
    await this.stage.play(action);
  }

  async #stray(action: string): Promise<void> {
    this.astray = true;
    const played = await this.stage.play(action);
    if (played && this.stage.game.legal.join() === "pass") await this.stage.play("pass");
  }

  #anyThrow(): string {
    const { board } = this.stage.game;
    const cowries = board.game === "pachisi" ? board.rules.cowries : 6;
    const mouthsUp = crypto
      .getRandomValues(new Uint8Array(cowries))
      .filter((each) => each % 2).length;
    return `t${THROWS[cowries].find((each) => each.mouths_up === mouthsUp)?.score}`;
  }
}
