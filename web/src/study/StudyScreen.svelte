<!-- A study board's screen. It is laid out as a table is, with anything more in the log's place. -->
<script lang="ts">
  import { onDestroy, type Snippet } from "svelte";
  import Announcements from "../board/Announcements.svelte";
  import PositionInWords from "../board/PositionInWords.svelte";
  import SideButton from "../board/SideButton.svelte";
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

  type Sheet = "menu" | "position-in-words" | "how-to-play";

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

{#snippet row(name: Sheet, icon: IconName)}
  <button type="button" class="button row" onclick={() => (sheet = name)}>
    <Icon name={icon} />{t(name)}
  </button>
{/snippet}

<main class={module.shape} data-study={board.game.position}>
  <div class="first">
    <div class="header">
      <PageHeader {title} {back}>
        <SideButton icon="lines" label={t("menu")} onclick={() => (sheet = "menu")} quiet />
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

{#if sheet === "menu"}
  <Dialog title={t("menu")} onclose={() => (sheet = undefined)}>
    <div class="column">
      {@render row("how-to-play", "book")}
      {@render row("position-in-words", "help")}
    </div>
  </Dialog>
{:else if sheet === "position-in-words"}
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
    --least: 19.5rem;
    --most: 150vw;
    --buttons: 3.75rem;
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
    padding: 0.4rem 0.5rem 0.5rem;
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

  /* On a phone held sideways the words run on, to keep the buttons in view. */
  @media (max-height: 24rem) {
    .square .lead {
      min-height: 3.6rem;
    }

    .lead :global(:is(h2, p)) {
      display: inline;
      margin-right: 0.3em;
      font-size: 0.95rem;
    }
  }

  @media (min-width: 44rem) and (min-height: 36rem) {
    main {
      --title-size: 1.6rem;
      --words: 11rem;
    }

    .lead {
      min-height: 7.5rem;
      font-size: 1.15rem;
      line-height: 1.25;
    }

    .lead :global(h2) {
      font-size: 1.6rem;
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-width: 60rem) and (min-height: 36rem) {
    main.long,
    main.square {
      display: grid;
      grid-template:
        "header header" auto
        "board lead" auto
        "board buttons" auto
        "board more" minmax(0, 1fr)
        / minmax(0, 1fr) 24rem;
      max-width: 110rem;
      height: calc(100dvh - var(--notice-height, 0px));
      margin: auto;
      padding: 0.5rem 0.5rem 1rem 1rem;
      column-gap: 0.5rem;
    }

    main.long .first {
      display: contents;
    }

    main.square .board {
      position: relative;
      height: auto;
    }

    main .first .lead {
      min-height: 9rem;
      padding: 0.25rem 0.5rem;
    }

    main .first .buttons {
      padding-bottom: 0.75rem;
    }

    .more {
      position: relative;
      overflow-y: auto;
      padding-bottom: 0.25rem;
      scrollbar-color: var(--edge) transparent;
      scrollbar-width: thin;
    }
  }
</style>
