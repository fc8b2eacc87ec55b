/** The code that is fetched when the game is first needed. */

import FishBoard from "../../art/FishBoard.svelte";
import type { GameCode } from "../module";
import BrassBoard from "./BrassBoard.svelte";
import { showEveryCard } from "./cards.svelte";
import { chapters } from "./chapters";
import FullCup from "./FullCup.svelte";
import lessons from "./lessons.json";
import Board from "./PlayableBoard.svelte";
import { presenter, type Scene } from "./presenter";
import Score from "./Score.svelte";
import SmallBoard from "./SmallBoard.svelte";
import { values } from "./values";

export const code: GameCode<Scene> = {
  presenter,
  Board,
  SmallBoard,
  Trophy: FullCup,
  Score,
  attend: showEveryCard,
  values,
  lessons: {
    standard: { ...lessons.standard, answers: {} },
    traditional: { ...lessons.traditional, answers: { preset: "traditional" } },
  },
  chapters,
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
