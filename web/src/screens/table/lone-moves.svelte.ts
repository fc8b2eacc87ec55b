import { settings } from "../../browser/settings.svelte";
import { visitStorage } from "../../browser/visits.svelte";
import type { Table } from "./table.svelte";

function loneMove({ view: { game }, module }: Table): string | undefined {
  if (settings.lone === "never" || game.turn?.chance !== false) return undefined;
  if (game.legal.length === 1) return game.legal[0];
  return settings.lone === "always" ? module.declinableMove?.(game) : undefined;
}

/** Plays a move that leaves nothing to choose. A component calls this as it is made. */
export function playLoneMoves(table: Table): void {
  const { kept, keep } = visitStorage("undone");
  if (typeof kept.position === "string") table.undoneTo ??= kept.position;
  $effect(() => {
    if (table.undoneTo) keep({ position: table.undoneTo });
  });

  $effect(() => {
    const { view, canAct, refused, undoneTo, module } = table;
    const action = canAct ? loneMove(table) : undefined;
    // A move that was just taken back waits for a tap, or there would be no going further back.
    if (!action || refused || undoneTo === view.game.position) return;
    // A move would end the takeback before it was answered.
    if (view.takeback?.declined === false) return;
    const pause =
      settings.speed === "instant" ? 0 : module.loneMoveMs * (settings.speed === "slow" ? 2 : 1);
    const timer = setTimeout(() => table.act({ type: "play", action }), pause);
    return () => clearTimeout(timer);
  });
}
