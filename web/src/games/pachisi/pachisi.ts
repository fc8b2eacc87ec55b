/** The code that is fetched when the game is first needed. */

import type { GameCode } from "../module";
import Board from "./board/PlayableBoard.svelte";
import { presenter } from "./board/presenter";
import type { Scene } from "./board/scene";
import Controls from "./controls/Controls.svelte";
import ThrowCheck from "./controls/ThrowCheck.svelte";
import { giveSalts, randomThrow, throwAutomatically } from "./controls/throwing.svelte";
import { Draft } from "./editor/draft.svelte";
import Editor from "./editor/Editor.svelte";
import { HOME, WAYS } from "./generated";
import { chapters, fromLudo } from "./lessons/chapters";
import english from "./lessons/en.ftl?raw";
import lessons from "./lessons/lessons.json";
import { puzzles } from "./lessons/puzzles";
import questions from "./lessons/questions.json";
import ScoreTable from "./lessons/ScoreTable.svelte";
import { strategy } from "./lessons/strategy";
import Score from "./pictures/Score.svelte";
import Sketch from "./pictures/Sketch.svelte";
import SmallBoard from "./pictures/SmallBoard.svelte";
import { boardOf } from "./words/standing";
import { values } from "./words/values";

export const code: GameCode<Scene> = {
  english,
  presenter,
  Board,
  Controls,
  SmallBoard,
  Sketch,
  Score,
  ThrowCheck,
  follow(table) {
    giveSalts(table);
    throwAutomatically(table);
  },
  loneMoveMs: 250,
  declinableMove(view) {
    const [move, other] = boardOf(view).advances;
    return other ? undefined : move?.action;
  },
  // The view may be far ahead of what has been shown.
  hasRetired: ({ view, playback }, seat) =>
    boardOf(view.game).colours.some(({ colour, retired }) => colour === seat && retired) &&
    playback.scene.pieces.every(({ colour, place }) => colour !== seat || place === HOME),
  randomThrow,
  forcedAction: ({ legal }) => (legal.join() === "pass" ? "pass" : undefined),
  Editor,
  fitPosition: (position, opening) => new Draft(position, opening).position,
  values,
  puzzles,
  lessons: { pachisi: { ...lessons.pachisi, leadsTo: WAYS.quick } },
  chapters,
  primer: (name) => ({
    rules: WAYS.classic,
    chapters: name === "ludo" ? fromLudo : strategy,
    leadsTo: WAYS.quick,
  }),
  questions,
  AnswerPicture: ScoreTable,
  story: ["twenty-five", "akbar", "ludo", "doubts", "choices"].map((id) => ({ id })),
};
