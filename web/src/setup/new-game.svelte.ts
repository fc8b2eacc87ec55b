import { tableLink } from "../browser/links";
import { goTo, visit } from "../browser/visits.svelte";
import type { Answers, GameModule } from "../games/module";
import type { Refusal, Seat, Setup } from "../generated/protocol";
import { link } from "../net/link";
import { answersFor, companyOf, playersAt, ruleSet, setupFor, usualLevel } from "./choices";
import { noteLastGame } from "./last-game";

/** The seats that a rule set has in play. The service is not asked about the standard game's. */
export async function seatsUnder(module: GameModule, rules: string): Promise<Seat[]> {
  if (rules === module.ways[0]?.rules) return module.seats;
  const reply = await link.request({ type: "query", game: module.kind, rules });
  return reply.type === "view" ? reply.view.seats : module.seats;
}

/** Makes a table and goes to it, once however often it is asked. */
export class NewGame {
  refusal: Refusal | undefined = $state.raw();
  #starting = false;

  /** With `redirect` as the way to `go`, the table takes the place of the screen that started it. */
  constructor(private readonly go: (link: string) => void = goTo) {}

  /** Starts the game that some answers describe. */
  async play(module: GameModule, answers: Answers, position?: string): Promise<void> {
    const seats = seatsUnder(module, ruleSet(module.options, answers));
    const more = { help: answers.help === "on", position };
    await this.start(seats.then((found) => ({ ...setupFor(module, answers, found), ...more })));
    if (this.refusal || position) return;
    const seated = playersAt(module.options, answers, await seats).map(([each]) => answers[each]);
    noteLastGame({ module, answers, company: companyOf(seated) });
  }

  /** Starts a slow game against one person, with the computer in any other seat. */
  async challenge(person: string, module: GameModule, rules: string): Promise<void> {
    const [seats, usual] = [await seatsUnder(module, rules), answersFor(module, rules)];
    const [, [opponent = ""] = []] = playersAt(module.options, usual, seats);
    const answers = { ...usual, level: usualLevel(module), [opponent]: "invite" };
    await this.start({ ...setupFor(module, answers, seats), slow: true }, person);
  }

  async start(setup: Setup | Promise<Setup>, challenge?: string): Promise<void> {
    if (this.#starting) return;
    [this.#starting, this.refusal] = [true, undefined];
    const askedAt = visit();
    const reply = await link.request({ type: "create", setup: await setup, challenge });
    if (reply.type === "created") {
      // With no connection the answer may come much later, when another screen is wanted.
      if (visit() === askedAt) this.go(tableLink(reply.table));
    } else {
      this.refusal = reply.refusal;
      this.#starting = false;
    }
  }
}
