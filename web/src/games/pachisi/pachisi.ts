/** The code that is fetched when the game is first needed. */

import type { GameCode } from "../module";
import Controls from "./Controls.svelte";
import { chapters, fromLudo } from "./chapters";
import { WAYS } from "./generated";
import lessons from "./lessons.json";
import { SHORT_GAME } from "./options";
import Board from "./PlayableBoard.svelte";
import { presenter, type Scene } from "./presenter";
import questions from "./questions.json";
import Score from "./Score.svelte";
import ScoreTable from "./ScoreTable.svelte";
import SmallBoard from "./SmallBoard.svelte";
import { giveSalts, randomThrow, throwAutomatically } from "./throwing.svelte";
import { values } from "./values";

export const code: GameCode<Scene> = {
  presenter,
  Board,
  Controls,
  SmallBoard,
  Score,
  attend(table) {
    giveSalts(table);
    throwAutomatically(table);
  },
  randomThrow,
  forcedAction: ({ legal }) => (legal.join() === "pass" ? "pass" : undefined),
  values,
  lessons: {
    pachisi: {
      ...lessons.pachisi,
      guide: WAYS.classic,
      leadsTo: `${WAYS.classic} pieces=${SHORT_GAME.pieces} entry=${SHORT_GAME.entry}`,
    },
  },
  chapters,
  primer: () => ({ rules: WAYS.classic, chapters: fromLudo, leadsTo: WAYS.quick }),
  questions,
  AnswerPicture: ScoreTable,
  story: ["twenty-five", "akbar", "ludo", "doubts", "choices"].map((id) => ({ id })),
};
