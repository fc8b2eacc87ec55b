import type { GameView, Move, Seat } from "../generated/protocol";
import type { Phrase } from "../i18n/i18n.svelte";
import type { Frame } from "./frames";
import type { Seating } from "./seating";

/** A line of the move log: the moves from `start` up to `end`, all by one seat. */
export interface LogEntry {
  seat: Seat;
  start: number;
  end: number;
}

/** Words that are `spoken` must do without the board, so they give its numbers. */
export type Medium = "shown" | "spoken";

/** How a player takes what has just happened. */
export type Mood = "glad" | "sorry";

/** The finest thing that a side did in a game, and the moves that show it. */
export interface Moment extends LogEntry {
  words: Phrase;
}

/** How one game turns views and steps into what is seen and said. A scene is what its board draws. */
export interface Presenter<Scene> {
  /** The board at rest after `log`. Things keep the identity that they had in `previous`. */
  rest(view: GameView, log: Move[], previous?: Scene): Scene;
  frames(move: Move, before: Scene, seating: Seating): Frame<Scene>[];
  /** Whether a move belongs to the log entry of the one before it. */
  continuesEntry(move: Move): boolean;
  /** An entry's heading, and then a note for each thing worth knowing. */
  narrate(moves: Move[], seating: Seating, medium: Medium): string[];
  /** The best moment that any of these seats had, if they had one. */
  bestMoment(log: Move[], seats: Seat[], seating: Seating): Moment | undefined;
  /** The latest thing worth knowing in `log`, to stand under whose turn it is. */
  remark(log: Move[], seating: Seating): Phrase | undefined;
  /** What a screen reader adds when someone here is to act. */
  callToAct(view: GameView, seating: Seating): string[];
  /** What the mover should do, when there is nothing else to say. */
  prompt(view: GameView): string;
  /** The rules in a few words, or how far a game of rounds has got. */
  subtitle(view: GameView, scene: Scene): string;
  /** The whole position in words. */
  spellOut(view: GameView, seating: Seating): string[];
}

export function logEntries<Scene>(log: Move[], presenter: Presenter<Scene>): LogEntry[] {
  const entries: LogEntry[] = [];
  log.forEach((move, index) => {
    const last = entries.at(-1);
    if (last && presenter.continuesEntry(move)) last.end = index + 1;
    else entries.push({ seat: move.seat, start: index, end: index + 1 });
  });
  return entries;
}

/** Some moves as sentences. */
export function narration<Scene>(
  moves: Move[],
  presenter: Presenter<Scene>,
  seating: Seating,
  medium: Medium = "spoken",
): string[] {
  const entries = logEntries(moves, presenter);
  return entries.flatMap(({ start, end }) =>
    presenter.narrate(moves.slice(start, end), seating, medium),
  );
}
