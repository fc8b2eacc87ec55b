<script lang="ts">
  import type { Snippet } from "svelte";
  import { BORDER } from "../../art/kolam";
  import Ornament from "../../art/Ornament.svelte";
  import {
    GAMES_LINK,
    type InviteOrCode,
    LEARN_LINK,
    optionsLink,
    puzzleLink,
    rulesLink,
  } from "../../browser/links";
  import { GAMES } from "../../games";
  import type { GameModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { answersFor, usualLevel } from "../../parts/choices";
  import GamePicture from "../../parts/GamePicture.svelte";
  import { NewGame } from "../../parts/new-game.svelte";
  import SettingsForm from "../../parts/SettingsForm.svelte";
  import { nameOf, standardRules, usualRules } from "../../parts/ways";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { arrive } from "../../ui/input";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Problem from "../../ui/Problem.svelte";
  import InProgress from "./InProgress.svelte";
  import InviteOrJoin from "./InviteOrJoin.svelte";

  const { asked, footer }: { asked?: InviteOrCode; footer?: Snippet } = $props();
  const newGame = new NewGame();
  let settingsOpen = $state(false);

  function play(module: GameModule): void {
    void newGame.play(
      module,
      answersFor(module, usualRules(module), { level: usualLevel(module) }),
    );
  }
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
      {const game = $derived(module.kind)}
      {const rules = $derived(usualRules(module))}
      <section aria-labelledby={game}>
        <!-- The picture starts a game too, for those who cannot read the button. -->
        <button
          type="button"
          class="picture"
          tabindex="-1"
          aria-hidden="true"
          onclick={() => play(module)}
        >
          <GamePicture {module} {rules} />
        </button>
        <div class="words column">
          <h2 id={game}>{t(`game-${game}`)}</h2>
          {#if rules === standardRules(module)}
            <p class="soft">{t(`about-${game}`)}</p>
          {:else}
            <a class="soft own" href={rulesLink(game, rules)} dir="auto">{nameOf(module, rules)}</a>
          {/if}
          <div class="actions">
            <button
              type="button"
              class="button primary play"
              aria-describedby={game}
              onclick={() => play(module)}
            >
              <Icon name="play" />{t("play")}
            </button>
            <a class="button options" href={optionsLink(game)} aria-describedby={game}
              >{t("options")}</a
            >
          </div>
        </div>
      </section>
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
  <Dialog title={t("settings")} onclose={() => (settingsOpen = false)}><SettingsForm /></Dialog>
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

  section {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1.4rem;
    background: var(--panel);
    box-shadow: 0 0.6rem 1.6rem -0.8rem var(--shadow);
  }

  .picture {
    position: relative;
    min-height: clamp(10rem, 27vh, 16rem);
  }

  .words {
    gap: 0.1rem;
    align-content: center;
    padding: 0.8rem min(1.4rem, 3vw);
    container-type: inline-size;
  }

  h2 {
    font-size: min(2rem, 15cqw);
  }

  .words p {
    font-size: 1rem;
    line-height: 1.25;
  }

  .own {
    display: flex;
    align-items: center;
    min-height: 44px;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin-top: 0.5rem;
  }

  .play {
    flex: 3 1 8rem;
    min-height: 3rem;
    padding-inline: 0.4rem;
    font-size: min(1.15rem, 13cqw);
  }

  .options {
    flex: 1 1 6rem;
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

  @media (min-width: 35rem) and (min-height: 32rem) {
    section {
      grid-template: auto 1fr / minmax(0, 1fr);
    }

    .picture {
      min-height: 0;
      height: min(42vh, 36vw);
    }

    .words {
      grid-template-rows: auto 1fr auto;
      padding-block: 1.1rem 1.3rem;
    }
  }
</style>
