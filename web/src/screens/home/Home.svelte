<script lang="ts">
  import type { Snippet } from "svelte";
  import { BORDER } from "../../art/kolam";
  import Ornament from "../../art/Ornament.svelte";
  import { ownEmblem, rememberEmblem } from "../../board/own-emblem";
  import { GAMES_LINK, type InviteOrCode, LEARN_LINK, puzzleLink } from "../../browser/links";
  import { GAMES } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import EmblemChoice from "../../parts/EmblemChoice.svelte";
  import { NewGame } from "../../parts/new-game.svelte";
  import SettingsForm from "../../parts/SettingsForm.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { arrive } from "../../ui/input";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Problem from "../../ui/Problem.svelte";
  import GameCard from "./GameCard.svelte";
  import InProgress from "./InProgress.svelte";
  import InviteOrJoin from "./InviteOrJoin.svelte";

  const { asked, footer }: { asked?: InviteOrCode; footer?: Snippet } = $props();
  const newGame = new NewGame();
  let settingsOpen = $state(false);
</script>

<main class="column">
  <header>
    <Ornament kolam={BORDER} height="clamp(2rem, 6vh, 3.4rem)" />
    <h1 {@attach arrive}>{t("thinnai")}</h1>
    <p class="soft tagline">{t("tagline")}</p>
    <LanguagePicker />
    <button
      type="button"
      class="button quiet"
      aria-label={t("settings")}
      onclick={() => (settingsOpen = true)}
    >
      <Icon name="menu" />
    </button>
  </header>

  <Problem refusal={newGame.refusal} />

  <div class="games column">
    {#each GAMES as module (module.kind)}
      <GameCard {module} {newGame} />
    {/each}
  </div>

  <nav class="button-row">
    <a class="button" href={LEARN_LINK}><Icon name="lamp" />{t("learn")}</a>
    <InviteOrJoin {asked} />
    <a class="button" href={puzzleLink()}><Icon name="help" />{t("puzzle-daily")}</a>
    <a class="button" href={GAMES_LINK}><Icon name="log" />{t("your-games")}</a>
  </nav>
  <InProgress />
  {@render footer?.()}
</main>

{#if settingsOpen}
  <Dialog title={t("settings")} onclose={() => (settingsOpen = false)}
    ><SettingsForm /><EmblemChoice value={ownEmblem()} onchange={rememberEmblem} /></Dialog
  >
{/if}

<style>
  main {
    position: relative;
    gap: min(1.75rem, 2.5vh);
    max-width: 68rem;
    margin: auto;
    padding: min(2.5rem, 2.5vh) min(1.5rem, 2.5vw) 2rem;
  }

  header {
    position: relative;
    text-align: center;
  }

  header button {
    position: absolute;
    top: 0;
    right: 0;
  }

  h1 {
    font-size: clamp(2rem, 7vmin, 3.6rem);
  }

  .games {
    gap: min(1.5rem, 3vw);
  }

  nav > :global(.button) {
    flex-basis: 9.5rem;
    min-height: 3.25rem;
    padding-inline: 0.6rem;
    border-color: var(--line);
    border-radius: 1.1rem;
    box-shadow: 0 0.6rem 1.6rem -0.8rem var(--shadow);
  }

  nav > :first-child {
    flex-basis: max(9.5rem, (52rem - 100%) * 99);
  }

  /* On a short screen, the tagline and ornament go, to leave room for both games. */
  @media (max-height: 40rem) {
    .tagline {
      display: none;
    }
  }

  @media (max-height: 26rem) {
    header > :global(svg) {
      display: none;
    }
  }

  @media (min-width: 35rem) {
    .games {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
