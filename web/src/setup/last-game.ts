/** The game that was last started here, which one tap starts again. */

import { oneOf, recall, remember } from "../browser/storage";
import { GAMES } from "../games";
import type { Answers, GameModule } from "../games/module";
import { COMPANIES, type Company, readAnswers } from "./choices";

export interface LastGame {
  module: GameModule;
  answers: Answers;
  company: Company;
}

export function lastGame(): LastGame | undefined {
  const { game, answers, company } = recall("last-game");
  const module = GAMES.find(({ kind }) => kind === game);
  if (!module) return undefined;
  return {
    module,
    answers: readAnswers(module, Object(answers)),
    company: oneOf(company, COMPANIES),
  };
}

export function noteLastGame({ module, answers, company }: LastGame): void {
  remember("last-game", { game: module.kind, answers, company });
}

/** Makes a level the one that new games of this kind begin with. */
export function chooseLevel({ kind }: GameModule, level: string): void {
  const last = lastGame();
  remember(`options.${kind}`, { level });
  if (last?.module.kind === kind) noteLastGame({ ...last, answers: { ...last.answers, level } });
}
