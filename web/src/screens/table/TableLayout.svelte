<!-- Everything round a board that the games share, and where it all goes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Announcements from "../../board/Announcements.svelte";
  import { ownEmblem, rememberEmblem } from "../../board/own-emblem";
  import PositionInWords from "../../board/PositionInWords.svelte";
  import { HAS_SERVER } from "../../browser/reach";
  import { pageTitle } from "../../browser/site.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import SettingsForm from "../../profile/SettingsForm.svelte";
  import Guide from "../../study/Guide.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Attention from "./Attention.svelte";
  import ResultDialog from "./ending/ResultDialog.svelte";
  import { Rematch } from "./ending/rematch.svelte";
  import { playLoneMoves } from "./lone-moves.svelte";
  import MoveLog from "./MoveLog.svelte";
  import NotificationOffer from "./people/NotificationOffer.svelte";
  import Players from "./people/Players.svelte";
  import PresenceDot from "./people/PresenceDot.svelte";
  import Questions from "./people/Questions.svelte";
  import Reactions from "./people/Reactions.svelte";
  import Status from "./Status.svelte";
  import TableMenu, { type Sheet } from "./TableMenu.svelte";
  import Toolbar from "./Toolbar.svelte";
  import type { Table } from "./table.svelte";
  import { Venue } from "./venue.svelte";

  const { table }: { table: Table } = $props();
  const { module } = $derived(table);
  const result = $derived(table.showing ? null : table.view.result);
  const page = $derived(t(`game-${module.kind}`));
  const called = $derived(table.view.shared && (table.view.can_act || table.isAsked));
  let sheet: Sheet | undefined = $state(untrack(() => (isToInvite() ? "players" : undefined)));
  const rematch = untrack(() => new Rematch(table));
  /** The rematch, if any, that was known when the result was dismissed. A new one brings it back. */
  let resultSeen: string | undefined = $state();

  const isResultShown = $derived(
    Boolean(
      result &&
        !sheet &&
        (resultSeen === undefined || (rematch.news && rematch.news !== resultSeen)),
    ),
  );
  const venue = untrack(() => {
    const { gathering } = table.view;
    return gathering && HAS_SERVER ? new Venue(table, gathering) : undefined;
  });

  untrack(() => {
    module.follow(table);
    playLoneMoves(table);
    // Others have now seen this player with a spare emblem, so it becomes theirs.
    const spare =
      table.view.shared && !ownEmblem() && table.seating.emblem(table.seating.here[0] ?? "");
    if (spare) rememberEmblem(spare);
  });

  // The best moment and the check of the throws need the whole game.
  $effect(() => {
    if (result) void untrack(() => table.fetchEarlier());
  });

  function isToInvite(): boolean {
    const { view, seating, log } = table;
    return view.host && !view.challenge && seating.open.length > 0 && log.length === 0 && !result;
  }

  function open(chosen: Sheet): void {
    // The words describe the latest position, so the board skips ahead to it too.
    if (chosen === "position" && table.showing) table.catchUp();
    sheet = chosen;
  }

  function close(): void {
    sheet = undefined;
  }
</script>

<svelte:head>
  <title>{pageTitle(called ? `${t("turn-yours")} · ${page}` : page)}</title>
</svelte:head>

<main class={[module.shape, { ended: isResultShown }]} data-position={table.view.game.position}>
  <div class="toolbar">
    <Toolbar {table} {venue} openMenu={() => open("menu")} />
  </div>
  <div class="status">
    <Status
      {table}
      showResult={() => (resultSeen = undefined)}
      invite={() => (sheet = "players")}
    />
  </div>
  <button type="button" class="button spell-out" onclick={() => open("position")}>
    {t("position-in-words")}
  </button>
  <div class="board round-room">
    <div class="room floor">
      <module.Board board={table}>
        {#snippet badge(seat)}
          <PresenceDot {table} {seat} />
        {/snippet}
      </module.Board>
    </div>
    <Reactions {table} />
  </div>
  {#if module.Controls}
    <div class="controls">
      <module.Controls board={table} watching={table.seating.here.length === 0} />
    </div>
  {/if}
  <section class="log" aria-labelledby="moves">
    <h2 id="moves">{t("moves")}</h2>
    <MoveLog {table} />
  </section>
  <Announcements announcer={table.announcer} />
</main>

{#if sheet === "help"}
  <Dialog title={t("how-to-play")} onclose={close}
    ><Guide {module} view={table.view.game} /></Dialog
  >
{:else if sheet === "log"}
  <Dialog title={t("moves")} onclose={close}><MoveLog {table} onreplay={close} /></Dialog>
{:else if sheet === "position"}
  <PositionInWords board={table} onclose={close} />
{:else if sheet === "menu"}
  <TableMenu {table} onclose={close} {open} />
{:else if sheet === "settings"}
  <Dialog title={t("settings")} onclose={close}>
    <LanguagePicker />
    <SettingsForm modules={[module]} help={table.view.help} />
  </Dialog>
{:else if sheet === "players"}
  <Players {table} onclose={close} />
{:else if result && isResultShown}
  <ResultDialog
    {table}
    {result}
    {rematch}
    {venue}
    onclose={() => (resultSeen = table.view.rematch?.table ?? "")}
  />
{:else}
  <NotificationOffer {table} />
{/if}
<Questions {table} />
<Attention {table} />

<style>
  main {
    position: relative;
    display: grid;
    grid-template:
      "toolbar" auto
      "status" auto
      "board" minmax(0, 1fr)
      "controls" auto
      / minmax(0, 1fr);
    height: calc(100dvh - var(--notice-height, 0px));
    min-height: 19rem;
    overflow: clip;
  }

  .toolbar {
    grid-area: toolbar;
  }

  .status {
    grid-area: status;
    width: min(44rem, 100%);
    margin-inline: auto;
    padding: 0 0.3rem 0 0.9rem;
  }

  /* This button is for the keyboard and screen readers. Everyone else finds it in the menu. */
  .spell-out {
    position: absolute;
    z-index: 1;
    grid-area: status;
    place-self: center;
  }

  .spell-out:not(:focus) {
    clip-path: inset(50%);
    pointer-events: none;
  }

  .board {
    position: relative;
    grid-area: board;
  }

  .controls {
    grid-area: controls;
    padding: 0.4rem 0.5rem;
  }

  .log {
    display: none;
    flex-direction: column;
    grid-area: log;
    contain: strict;
    margin: 0.5rem;
    padding: 0.6rem 0.4rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--panel);
  }

  h2 {
    padding: 0 0.6rem 0.3rem;
    font-size: 1.05rem;
  }

  @media (min-aspect-ratio: 6 / 5) {
    .long {
      grid-template:
        "toolbar status" auto
        "board board" minmax(0, 1fr)
        / auto minmax(0, 1fr);
      --toolbar-width: clamp(14.5rem, 38vw, 20rem);
    }

    .square {
      grid-template:
        "board toolbar" auto
        "board status" auto
        "board ." minmax(0, 1fr)
        "board controls" auto
        / minmax(0, 1fr) clamp(18.5rem, 42vw, 26rem);
      --status-height: 6.5rem;
      --headline-wrap: normal;
    }
  }

  /* The board makes way for the result, which lies below it or beside it. */
  @media not all and (min-aspect-ratio: 6 / 5) {
    .ended {
      height: calc(100dvh - var(--notice-height, 0px) - var(--dock-height));
      min-height: 0;
    }

    .ended > :is(.toolbar, .status, .controls) {
      height: 0;
      padding: 0;
      overflow: hidden;
    }
  }

  @media (min-aspect-ratio: 6 / 5) {
    main.ended.ended {
      grid-template: "board" 100% / 100%;
      max-width: none;
      padding: 0 var(--dock-width) 0 0;
    }

    .ended > :is(.toolbar, .status, .controls, .log, .spell-out) {
      grid-area: board;
      opacity: 0;
    }
  }

  /* Only a large screen has room for the log. Elsewhere it is in the menu. */
  @media (min-aspect-ratio: 6 / 5) and (min-width: 60rem) and (min-height: 36rem) {
    .long,
    .square {
      grid-template:
        "toolbar toolbar" auto
        "board status" auto
        "board controls" auto
        "board log" minmax(0, 1fr)
        / minmax(0, 1fr) 24rem;
      max-width: 110rem;
      margin: auto;
      padding: 0.5rem 0.5rem 1rem 1rem;
      column-gap: 0.5rem;
      --toolbar-width: auto;
      --status-height: 5.6rem;
      --headline-wrap: nowrap;
    }

    .status {
      padding-inline: 0.5rem;
    }

    .log {
      display: flex;
      margin-bottom: 0;
    }
  }
</style>
