/** The code that is fetched when the game is first needed. */

import FishBoard from "../../art/FishBoard.svelte";
import type { GameCode } from "../module";
import { showEveryCard } from "./board/cards.svelte";
import Board from "./board/PlayableBoard.svelte";
import { presenter, type Scene } from "./board/presenter";
import { Draft } from "./editor/draft.svelte";
import Editor from "./editor/Editor.svelte";
import { WAYS } from "./generated";
import { chapters } from "./lessons/chapters";
import english from "./lessons/en.ftl?raw";
import lessons from "./lessons/lessons.json";
import questions from "./lessons/questions.json";
import { strategy } from "./lessons/strategy";
import AnswerPicture from "./pictures/AnswerPicture.svelte";
import BrassBoard from "./pictures/BrassBoard.svelte";
import Score from "./pictures/Score.svelte";
import Sketch from "./pictures/Sketch.svelte";
import SmallBoard from "./pictures/SmallBoard.svelte";
import { puzzles, values } from "./words/values";

export const code: GameCode<Scene> = {
  english,
  presenter,
  Board,
  SmallBoard,
  Sketch,
  Score,
  follow: showEveryCard,
  loneMoveMs: 700,
  Editor,
  fitPosition: (position, opening) => new Draft(position, opening).position,
  values,
  puzzles,
  lessons: {
    standard: { ...lessons.standard, leadsTo: WAYS["one-round"] },
    traditional: {
      ...lessons.traditional,

      leadsTo: lessons.traditional.rules,
    },
    kasi: { ...lessons.kasi, leadsTo: lessons.kasi.rules },
  },
  chapters,
  primer: () => ({ rules: WAYS["one-round"], chapters: strategy, leadsTo: WAYS["one-round"] }),
  questions,
  AnswerPicture,
  story: [
    { id: "pits" },
    { id: "verandah" },
    {
      id: "boards",
      figures: [
        [BrassBoard, "story-brass"],
        [FishBoard, "story-fish"],
      ],
    },
    { id: "counters" },
    { id: "abroad" },
  ],
};
