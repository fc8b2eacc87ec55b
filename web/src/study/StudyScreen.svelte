<!-- A study board's screen: words above the board, buttons below it, and anything more after or beside. -->
<script lang="ts">
  import { onDestroy, type Snippet } from "svelte";
  import Announcements from "../board/Announcements.svelte";
  import PositionInWords from "../board/PositionInWords.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";
  import PageHeader from "../ui/PageHeader.svelte";
  import Guide from "./Guide.svelte";
  import type { StudyBoard } from "./study.svelte";

  interface Props {
    board: StudyBoard;
    title: string;
    back?: string;
    lead: Snippet;
    buttons: Snippet;
    more?: Snippet;
    /** This takes the place of the game's own buttons. */
    controls?: Snippet;
    /** Whether the game's own buttons are wanted. */
    playing?: boolean;
    /** Whether its words give moves in notation. */
    notated?: boolean;
  }

  type Sheet = "position-in-words" | "how-to-play";

  const NOTICE_MS = 5000;

  const {
    board,
    title,
    back,
    lead,
    buttons,
    more,
    controls,
    playing = true,
    notated,
  }: Props = $props();
  const { module } = $derived(board);
  let sheet: Sheet | undefined = $state();

  $effect(() => {
    if (!board.notice) return;
    const timer = setTimeout(() => (board.notice = undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  });

  onDestroy(() => board.stop());
</script>

{#snippet opener(name: Sheet, icon: IconName)}
  <button
    type="button"
    class="button quiet"
    aria-label={t(name)}
    title={t(name)}
    onclick={() => (sheet = name)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<main class={module.shape} data-study={board.game.position}>
  <div class="first">
    <div class="header">
      <PageHeader {title} {back}>
        {@render opener("position-in-words", "log")}
        {@render opener("how-to-play", "help")}
      </PageHeader>
    </div>
    <div class="lead">{@render lead()}</div>
    <div class="board round-room">
      <div class="room floor"><module.Board {board} labelled /></div>
      {#if board.notice}
        <p class="notice">{board.notice()}</p>
      {/if}
    </div>
    <div class="buttons column">
      <div class="button-row">{@render buttons()}</div>
      {#if controls}
        {@render controls()}
      {:else if module.Controls && playing}
        <module.Controls {board} {notated} />
      {/if}
    </div>
  </div>
  {#if more}
    <div class="more column">{@render more()}</div>
  {/if}
  <Announcements announcer={board.announcer} />
</main>

{#if sheet === "position-in-words"}
  <PositionInWords {board} onclose={() => (sheet = undefined)} />
{:else if sheet === "how-to-play"}
  <Dialog title={t("how-to-play")} onclose={() => (sheet = undefined)}
    ><Guide {module} view={board.game} /></Dialog
  >
{/if}

<style>
  main {
    position: relative;
    --title-size: 1.1rem;
    --words: 8.6rem;
  }

  .first {
    display: grid;
    grid-template:
      "header" auto
      "lead" auto
      "board" clamp(var(--least), 100dvh - var(--words) - var(--buttons), var(--most))
      "buttons" auto
      / minmax(0, 1fr);
  }

  /* The board gives way to keep the buttons in view, but not so far that a cup is under 44 px. */
  .long {
    --least: 23.3rem;
    --most: calc(100vw + 5.5rem);
    --buttons: 3.5rem;
  }

  .square {
    --least: 15rem;
    --most: 100vw;
    --buttons: 10.5rem;
  }

  .header {
    grid-area: header;
  }

  /* This is tall enough for most of what is said, so that the board seldom moves. */
  .lead {
    grid-area: lead;
    min-height: 5.5rem;
    padding: 0 0.9rem 0.2rem;
    font-size: 1rem;
    line-height: 1.2;
  }

  .lead :global(h2) {
    color: var(--accent);
    font-size: 1.15rem;
  }

  .board {
    position: relative;
    grid-area: board;
    overflow-x: clip;
  }

  /* It floats, so that it neither takes the place of the words above nor moves the board. */
  .notice {
    position: absolute;
    inset: 0 0.25rem auto;
    width: fit-content;
    margin: auto;
    padding: 0.2rem 0.7rem;
    border-radius: 0.8rem;
    background: var(--ink);
    color: var(--page);
    font-size: 0.95rem;
    line-height: 1.15;
    text-align: center;
    pointer-events: none;
  }

  .buttons {
    grid-area: buttons;
    gap: 0.4rem;
    align-content: start;
    padding: 0.25rem 0.5rem 0.5rem;
  }

  .buttons > :global(div) {
    width: 100%;
  }

  .button-row:empty {
    display: none;
  }

  .more {
    grid-area: more;
    gap: 0.75rem;
    align-content: start;
    padding: 0.25rem 0.5rem 1.5rem;
  }

  @media (min-aspect-ratio: 6 / 5) {
    /* A square board stays put while the column beside it scrolls. */
    .square {
      display: grid;
      grid-template:
        "board header" auto
        "board lead" auto
        "board buttons" auto
        "board more" 1fr
        / minmax(0, 1fr) clamp(18.5rem, 36vw, 27rem);
    }

    .square .first {
      display: contents;
    }

    .square .board {
      position: sticky;
      top: 0;
      height: 100dvh;
    }

    /* A long board needs the screen's whole width. */
    .long .first {
      grid-template:
        "lead header" auto
        "lead buttons" auto
        "board board" max(14.75rem, 100dvh - 6.5rem)
        / minmax(0, 1fr) clamp(19.5rem, 45vw, 24rem);
    }

    .long .lead {
      padding: 0.3rem 0 0 0.6rem;
    }

    .long .buttons {
      padding-block: 0;
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-width: 60rem) and (min-height: 36rem) {
    main {
      max-width: 110rem;
      margin: auto;
    }

    .long {
      display: grid;
      grid-template: "first more" auto / minmax(0, 1fr) auto;
    }

    .long .first {
      position: sticky;
      top: 0;
      grid-template:
        "header header header" auto
        ". . ." 1fr
        ". lead ." auto
        "board board board" min(32vw, 52vh)
        ". buttons ." auto
        ". . ." 1.5fr
        / 1fr minmax(0, 40rem) 1fr;
      height: 100dvh;
    }

    .long .more {
      width: clamp(19rem, 28vw, 26rem);
      padding-top: 1rem;
    }
  }

  @media (min-width: 44rem) and (min-height: 36rem) {
    main {
      padding-inline: 1rem;
      --title-size: 1.6rem;
      --words: 12.5rem;
    }

    .lead {
      min-height: 8.5rem;
      padding-top: 0.75rem;
      font-size: 1.15rem;
      line-height: 1.3;
    }

    .lead :global(h2) {
      font-size: 1.5rem;
    }
  }
</style>
