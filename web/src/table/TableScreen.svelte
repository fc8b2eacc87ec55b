<!-- Opens a table, keeps it up to date, and hands it to its game. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Pass, Refusal, TableId } from "../generated/protocol";
  import { whyRefused } from "../i18n/refusals";
  import { follow } from "../net/follow";
  import { type Link, type Message, willPass } from "../net/link";
  import Join from "../online/Join.svelte";
  import { tableLink } from "../router.svelte";
  import Unopened from "../ui/Unopened.svelte";
  import { redirect } from "../visits.svelte";
  import GameTable from "./GameTable.svelte";
  import { presenterFor } from "./games";
  import { Table } from "./table.svelte";

  const { link, id, key }: { link: Link; id: TableId; key?: string } = $props();
  let table: Table<unknown> | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  /** What the link offers, until that is taken up or turned down. */
  let offer: Pass | undefined = $state.raw();

  function offerIn({ pass, view }: Message<"update">): Pass | undefined {
    if (pass?.kind === "seat") return view.keys?.seats[pass.seat] ? undefined : pass;
    return pass?.kind === "invitation" && !view.keys ? pass : undefined;
  }

  function update(message: Message<"update">): void {
    const { game, rematch } = message.view;
    refusal = undefined;
    if (!table || offer) offer = offerIn(message);
    if (table) table.receive(message);
    else table = new Table(link, message, presenterFor(game.board.game), key);
    if (offer) table.catchUp();
    // An invitation is to the game that is being played now.
    if (offer?.kind === "invitation" && rematch) redirect(tableLink(rematch.table, key));
  }

  onMount(() => {
    const stop = follow(
      link,
      { table: id, key },
      {
        update,
        reacted: (reacted) => table?.hear(reacted),
        trouble: (why) => table?.explain(() => whyRefused(why)),
        refused(why) {
          if (!table || !willPass(why)) refusal = why;
        },
      },
    );
    return () => {
      stop();
      table?.catchUp();
    };
  });

  function visibilityChanged(): void {
    if (document.hidden) table?.playback.nudge();
    else table?.comeBack();
  }
</script>

<svelte:document onvisibilitychange={visibilityChanged} />

{#if refusal || !table}
  <Unopened {refusal} />
{:else if offer}
  <Join {table} pass={offer} watch={() => (offer = undefined)} />
{:else}
  <GameTable {table} />
{/if}
