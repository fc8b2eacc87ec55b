/** What the rest of the page may know of a game. Each game's folder gives one of these. */

import type { Component, Snippet } from "svelte";
import type { BoardController } from "../board/controller.svelte";
import type { Presenter } from "../board/presenter";
import type { Seating } from "../board/seating";
import type {
  Appraisal,
  Command,
  GameKind,
  GameView,
  Judgement,
  Move,
  Puzzle,
  RecordView,
  Seat,
  ServerMessage,
  TableId,
  TableView,
  Try,
} from "../generated/protocol";

/** The part that comes with the first page. */
export interface GameModule<Scene = unknown> {
  kind: GameKind;
  /** Every seat of the standard game. */
  seats: Seat[];
  /** The seat whose mark stands for the game. */
  sign: Seat;
  /** Whether seats are called by their colours, rather than by who has them. */
  byColour: boolean;
  hasThrows: boolean;
  /** The board's shape, which the screens are laid out for. */
  shape: "long" | "square";
  /** Its courses of lessons by their names, each with the id of the way that it teaches. */
  courses: Record<string, string>;
  /** The names of its short pages for reading: its strategy, and any for those who know another game. */
  primers: string[];
  /** Its named ways of playing, with the standard game first. */
  ways: Way[];
  options: GameOptions;
  /** Its drawings for `<use>`. They include `#seat-S` for each seat S. */
  Symbols: Component;
  /** A game in play, under the rules that the answers give. */
  Picture: Component<{ answers?: Answers }>;
  /** A real position, drawn small for a list. A `roomy` one is large enough for numerals. */
  Miniature: Component<{ view: GameView; near: Seat; roomy?: boolean }>;
  /** The settings that bear on this game alone. */
  Settings: Component;
  /** How a game stands, for a list. */
  progress(view: GameView, seating: Seating, isOver: boolean): string;
  /** Sentences for whatever waits to be played, which a `Miniature` does not show. */
  pending?(view: GameView): string[];
  /** Each side's score as it stands. */
  scores(view: GameView, isOver: boolean): number[];
  load(): Promise<{ code: GameCode<Scene> }>;
}

/** The part that is fetched when the game is first played or studied. */
export interface GameCode<Scene = unknown> {
  /** The English words of its lessons, which the first page does without. */
  english: string;
  presenter: Presenter<Scene>;
  Board: Component<BoardProps<Scene>>;
  /** The buttons that go with the board, if it needs any. */
  Controls?: Component<ControlsProps<Scene>>;
  /** The board with nothing to press. A `closeUp` shows only the part where its questions play. */
  SmallBoard: Component<{ board: BoardController<Scene>; closeUp?: boolean }>;
  /** A tiny drawing of where on the board a line of the log happened. */
  Sketch: Component<{ board: BoardController<Scene>; moves: Move[] }>;
  /** The figures under a result. */
  Score: Component<{ table: LiveTable<Scene> }>;
  /** What a review shows of the proof of a game's throws. */
  ThrowCheck?: Component<CheckProps>;
  /** Starts the effects that belong to a live table. A component calls it as it is made. */
  follow(table: LiveTable<Scene>): void;
  /** How long a move that plays itself is shown first, in milliseconds. */
  loneMoveMs: number;
  /** The one open move, if the only other choice is to decline it. */
  declinableMove?(view: GameView): string | undefined;
  /** Whether the board shows that a seat will take no more turns, though the game goes on. */
  hasRetired?(board: BoardController<Scene>, seat: Seat): boolean;
  /** On a board with no table, this picks the throw that a tap on Throw makes. */
  randomThrow?(view: GameView): string;
  /** On a board with no table, this gives an action that needs nobody's say. */
  forcedAction?(view: GameView): string | undefined;
  /** Sets a position up by hand. It gives each change in notation. */
  Editor: Component<EditorProps>;
  /** As much of a position as the editor has controls for, under the rules of `opening`. */
  fitPosition(position: string, opening: GameView): string;
  values: ValueWords;
  puzzles: PuzzleWords;
  lessons: Record<string, Course>;
  /** The full rules, as the view's rule set has them. */
  chapters(view: GameView): Chapter[];
  /** The text of each of its primers. */
  primer(name: string): Primer | undefined;
  /** What "How did your family play?" asks, in order. */
  questions: Question[];
  /** Draws an answer that has no example to play. */
  AnswerPicture: Component<{ answers: Answers }>;
  /** The passages of its history. Each figure comes with the message for its caption. */
  story: { id: string; figures?: [Component, string][] }[];
}

export type LoadedModule = GameModule & GameCode;

export interface BoardProps<Scene> {
  board: BoardController<Scene>;
  /** This is drawn after each player's name. */
  badge?: Snippet<[Seat]>;
  /** Whether the screen speaks of moves by their notation, so that the board must show it. */
  labelled?: boolean;
}

export interface CheckProps {
  record: RecordView;
  /** The table that it was played at, if it has come from there. */
  table: TableId | undefined;
}

export interface EditorProps {
  opening: GameView;
  /** The position to start from, which may be impossible. */
  start: string;
  onchange(position: string): void;
}

export interface ControlsProps<Scene> {
  board: BoardController<Scene>;
  watching?: boolean;
  /** Whether the screen speaks of moves by their notation, so that the buttons must show it. */
  notated?: boolean;
}

/** A board with a table behind it. */
export interface LiveTable<Scene> extends BoardController<Scene, TableView> {
  readonly id: TableId;
  /** How many of the first moves are not in the log yet. They are fetched when the game ends. */
  readonly skipped: number;
  /** Whether the service refused the last command. */
  readonly refused: boolean;
  /** Whether a throw ends the chance to take back the move before it. */
  readonly throwsAreFinal: boolean;
  /** Sends a command that leaves the board alone, and sends it again while the service is busy. */
  insist(command: Command): Promise<void>;
  /** Shows some of the log's moves again, or as if for the first time if they were `missed`. */
  replay(start: number, end: number, missed?: boolean): Promise<void>;
}

/** A question's possible answers, the default first. */
export type AnswerList = readonly [string, ...string[]];
export type Answers = Record<string, string>;

/** A rule set that people know by a name. Its words are the messages `way-<id>`. */
export interface Way {
  id: string;
  rules: string;
  /** About how long a game takes, as docs/rules.md explains. */
  minutes: number;
  /** Whether people know it as a game of its own, so that its name takes the place of the game's. */
  isOwnGame: boolean;
}

/** The questions that set a game up. Answers are stored under the questions' names. */
export interface GameOptions {
  /** Each preset's rule options, as the rules declare them. */
  presets: Record<string, Record<string, AnswerList>>;
  /** Further questions, and the rule options that are offered otherwise than they are declared. */
  questions: Record<string, AnswerList>;
  /** The answers shown for a question that allows too many to show. */
  offered: Record<string, string[]>;
  /** Whether a rule option can go with the other answers. */
  applies(name: string, answers: Answers): boolean;
  /** The rule option that says how long a game goes on, if there is one. */
  length?: string;
  /** If the rules may have more than two sides: the question that decides, and its answers for two. */
  sides?: { question: string; forTwo: AnswerList };
  /** The questions of who plays, the near one first. */
  players: string[];
  /** Which of those a seat answers to, when `near` is at the bottom of the screen. */
  playerAt(seat: Seat, near: Seat): string;
  nearSeat(answers: Answers): Seat;
  playerName(player: string): string;
}

export type Hint = Extract<ServerMessage, { type: "hint" }>;

/** How the computer's values and judgements read. */
export interface ValueWords {
  actionName(action: string): string;
  /** A throw as its score alone. */
  throwName?(action: string): string;
  /** Who made an action, and what it was. */
  deed(name: string, action: string): string;
  worth(view: GameView, appraisal: Omit<Appraisal, "action">): string;
  /** A worth or a loss as a bare figure. */
  amount(worth: number, digits: number): string;
  /** The same for luck, with its sign. A game without throws has none. */
  luck?(worth: number, digits: number): string;
  hint(hint: Hint, view: GameView): string;
  verdict(view: GameView, judgement: Judgement): string;
  /** What a move does, in words. `before` is the position that it is made in. */
  effect(before: GameView, move: Move): string;
  chartLegend(view: GameView): string;
  /** A chart's end labels, and the height of a worth on it, from 0 at the top to 100. */
  axis(worths: number[]): { top: string; bottom: string; y(worth: number): number };
  /** What the figures of a review mean. */
  accountNote(judged: Judgement[]): string;
}

export interface PuzzleWords {
  ask(): string;
  /** What to look for. */
  clue(puzzle: Puzzle): string;
  verdict(puzzle: Puzzle, tried: Try): string;
}

/** A position and what is played in it. The Rust tests check each against the rules. */
export interface Example {
  id: string;
  position: string;
  actions: string[];
}

export interface Course {
  rules: string;
  steps: Example[];
  /** The rule set of the game that it leads on to. */
  leadsTo: string;
}

export interface Primer {
  rules: string;
  chapters(view: GameView): Chapter[];
  /** The rule set that it recommends. */
  leadsTo: string;
}

/** Its words are `ask-<id>`, and each answer's are `ask-<id>-<answer's id>`. */
export interface Question {
  id: string;
  /** It is asked only if these are the answers so far. */
  when?: Partial<Answers>;
  choices: QuestionChoice[];
}

export interface QuestionChoice extends Partial<Example> {
  id: string;
  answers: Partial<Answers>;
  /** The rule set under which its example is played. */
  rules?: string;
}

export interface Chapter {
  /** The lesson step that gives it a title. */
  id: string;
  text: string[];
  Illustration?: Component<{ answers: Answers }>;
  example?: Example;
  /** The rule set under which its example can be played along with, on the analysis board. */
  playAlong?: string;
  /** A small table. Each row has a heading and its figures. */
  figures?: [string, ...(string | number)[]][];
  /** Cases that the usual descriptions leave open. */
  rulings: string[];
}
