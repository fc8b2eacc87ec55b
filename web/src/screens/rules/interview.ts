import type { Answers, LoadedModule, Question } from "../../games/module";
import { readAnswers } from "../../setup/choices";

export interface Interview {
  answers: Answers;
  /** The question to ask now, unless there are none left. */
  next: Question | undefined;
}

/**
 * Where the questions stand after some choices, each given by its id. A choice that a question does
 * not have leaves its answers at their defaults.
 */
export function interview(module: LoadedModule, chosen: string[]): Interview {
  const remaining = [...chosen];
  let answers = readAnswers(module, {});
  for (const question of module.questions) {
    const needed = Object.entries(question.when ?? {});
    if (needed.some(([name, value]) => answers[name] !== value)) continue;
    const id = remaining.shift();
    if (id === undefined) return { answers, next: question };
    const choice = question.choices.find((each) => each.id === id);
    answers = readAnswers(module, { ...answers, ...choice?.answers });
  }
  return { answers, next: undefined };
}
