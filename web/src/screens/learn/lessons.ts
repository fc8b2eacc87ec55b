import type { GameKind } from "../../generated/protocol";
import lessons from "./lessons.json";

/** A position and what is played in it. The Rust tests check each against the rules. */
export interface Example {
  id: string;
  position: string;
  /** For the guide, where `position` needs partners, or a colour that two who play solo lack. */
  solo?: string;
  actions: string[];
}

export interface Lesson {
  game: GameKind;
  rules: string;
  steps: Example[];
}

export type LessonName = keyof typeof lessons;

export const LESSONS = lessons as Record<LessonName, Lesson>;

export const isLesson = (name: string | undefined): name is LessonName =>
  Object.keys(LESSONS).includes(name ?? "");
