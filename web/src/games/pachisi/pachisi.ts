/** The code that is fetched when the game is first needed. */

import type { GameCode } from "../module";
import Controls from "./Controls.svelte";
import { chapters } from "./chapters";
import lessons from "./lessons.json";
import { SHORT_GAME } from "./options";
import Board from "./PlayableBoard.svelte";
import { presenter, type Scene } from "./presenter";
import Score from "./Score.svelte";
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
  lessons: { pachisi: { ...lessons.pachisi, answers: SHORT_GAME } },
  chapters,
  story: ["twenty-five", "akbar", "ludo", "doubts", "choices"].map((id) => ({ id })),
};
