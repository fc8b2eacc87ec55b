/** The throwing that needs no tap: salting the throws, throwing automatically, and throwing for show. */

import { untrack } from "svelte";
import { settings } from "../../../browser/settings.svelte";
import type { GameView } from "../../../generated/protocol";
import type { LiveTable } from "../../module";
import type { Scene } from "../board/scene";
import { boardOf } from "../words/standing";
import { keepCommitment, saltFor, throwFor } from "./fairness";

/** The pause before an automatic throw. */
const BREATH_MS = 300;
/** The pause when the throw would make a person's move final. */
const TIME_TO_UNDO_MS = 3000;

export function giveSalts(table: LiveTable<Scene>): void {
  const { proof } = table.view;
  const commitment = proof ? keepCommitment(table.id, proof.commitment) : "";
  // This is text so that it changes only when the seats do.
  const unsalted = $derived(
    table.view.proof?.awaited.filter((seat) => table.seating.isHere(seat)).join(),
  );
  $effect(() => {
    if (unsalted) void untrack(() => table.insist({ type: "salt", salt: saltFor(commitment) }));
  });
}

function pause({ seating, log, throwsAreFinal }: LiveTable<Scene>): number {
  const last = log.at(-1);
  const chosen = last?.steps.some(({ type }) => type === "advanced" || type === "declined");
  const byAPerson = last && !seating.isComputer(last.seat) && !seating.isStoodInFor(last.seat);
  if (throwsAreFinal && chosen && byAPerson) return TIME_TO_UNDO_MS;
  return settings.speed === "instant" ? 0 : BREATH_MS;
}

export function throwAutomatically(table: LiveTable<Scene>): void {
  const canThrow = $derived(table.canAct && table.view.game.turn?.chance === true);
  $effect(() => {
    // After a refusal it waits for a tap, rather than asking again and again.
    if (!canThrow || settings.throwing === "tap" || table.refused) return;
    // A throw would end the takeback before it was answered.
    if (table.view.takeback?.declined === false) return;
    const timer = setTimeout(() => table.act({ type: "throw" }), pause(table));
    return () => clearTimeout(timer);
  });
}

export function randomThrow(view: GameView): string {
  const [fall = 0] = crypto.getRandomValues(new Uint8Array(1));
  return throwFor(fall, boardOf(view).rules);
}
