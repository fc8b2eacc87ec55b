<!-- Opens a table, and keeps it up to date. -->
<script lang="ts" module>
  /** The visits that have shown their table. Back returns to one of these, not on to its rematch. */
  const shown = new Set<string>();
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import { tableLink } from "../../browser/links";
  import { goBackTo, redirect, visit } from "../../browser/visits.svelte";
  import { loadGame, seatingOf } from "../../games";
  import type { LoadedModule } from "../../games/module";
  import type { Pass, Refusal, TableId } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { whyRefused } from "../../i18n/refusals";
  import { keep } from "../../lists/removals.svelte";
  import { type Following, follow } from "../../net/follow";
  import { lastKnownOf } from "../../net/last-known";
  import { link, type Message, PATIENCE_MS, willPass } from "../../net/link";
  import { junction } from "../../net/platforms";
  import Unopened from "../../ui/Unopened.svelte";
  import CutOff from "./CutOff.svelte";
  import Looking from "./Looking.svelte";
  import Join from "./people/Join.svelte";
  import TableLayout from "./TableLayout.svelte";
  import { Table } from "./table.svelte";

  const { id, key }: { id: TableId; key?: string } = $props();
  const isReturn = shown.has(visit().id);
  let table: Table | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  /** What the link offers, until that is taken up or turned down. */
  let offer: Pass | undefined = $state.raw();
  let leaving = $state(false);
  let module: LoadedModule | undefined;
  /** The updates that came while the game's code was being fetched. */
  const early: Message<"update">[] = [];
  let following: Following | undefined;

  let isCutOff = $state(false);
  $effect(() => {
    const isLost = junction?.server.lost;
    isCutOff = Boolean(isLost && !table);
    if (table && !isLost) return;
    const timer = setTimeout(() => (isCutOff = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
  /** A table that is open stays as it is, unless there is a way to carry on. */
  const lastKnown = $derived.by(() => {
    if (!isCutOff) return undefined;
    if (!table) return lastKnownOf(id);
    return junction?.canCarryOn ? table.view : undefined;
  });

  function offerIn({ pass, view }: Message<"update">): Pass | undefined {
    if (pass?.kind === "seat") return seatingOf(view).isHere(pass.seat) ? undefined : pass;
    const isInvited =
      view.unseated || view.challenge?.here || (pass?.kind === "invitation" && !view.keys);
    return isInvited ? { kind: "invitation" } : undefined;
  }

  /** A link that was handed out is to the game that is being played now, if that is still there. */
  async function goOnTo(next: TableId): Promise<void> {
    leaving = true;
    const reply = await link.request({
      type: "open",
      table: next,
      key,
      watch: false,
      recent: true,
    });
    if (reply.type === "update" && following) redirect(tableLink(next, key));
    else leaving = false;
  }

  function update(message: Message<"update">): void {
    const { game, rematch } = message.view;
    if (!module) {
      early.push(message);
      void loadGame(game.board.game).then((loaded) => {
        module = loaded;
        if (following) early.splice(0).forEach(update);
      });
      return;
    }
    const isArriving = !table || offer !== undefined;
    refusal = undefined;
    if (isArriving) offer = offerIn(message);
    if (table) table.receive(message);
    else table = new Table(module, message, key);
    if (offer) table.catchUp();
    if (isArriving && junction?.syncing.forks.includes(id)) table.explain(() => t("forked"));
    if (isArriving && !isReturn && rematch && message.pass && message.pass.kind !== "seat") {
      void goOnTo(rematch.table);
    }
    shown.add(visit().id);
  }

  function refused(why: Refusal): void {
    if (!willPass(why)) early.length = 0;
    const { offered_by, previous, keys } = table?.view ?? {};
    // A rematch that is turned down is deleted, and the game before it says so.
    if (why.code === "no-such-table" && offered_by && previous) {
      if (!leaving) goBackTo(tableLink(previous, keys ? undefined : key));
      leaving = true;
    } else if (!table || !willPass(why)) refusal = why;
  }

  function watch(): void {
    offer = undefined;
    following?.watch();
  }

  onMount(() => {
    // Opening a game undoes its removal, if that is still waiting.
    keep(id);
    following = follow(
      { table: id, key },
      {
        update,
        refused,
        moved: (to) => redirect(tableLink(to)),
        reacted: (reacted) => table?.hear(reacted),
        trouble: (why) => table?.explain(() => whyRefused(why)),
      },
    );
    return () => {
      following?.stop();
      following = undefined;
      table?.catchUp();
    };
  });

  function visibilityChanged(): void {
    if (document.hidden) table?.playback.nudge();
    else table?.comeBack();
  }
</script>

<svelte:document onvisibilitychange={visibilityChanged} />

{#if table && !refusal}
  <Looking {table} />
{/if}

{#if lastKnown && !refusal}
  <CutOff {id} view={lastKnown} />
{:else if refusal || !table || leaving}
  <Unopened {refusal} />
{:else if offer}
  <Join {table} pass={offer} {watch} />
{:else}
  <TableLayout {table} />
{/if}
