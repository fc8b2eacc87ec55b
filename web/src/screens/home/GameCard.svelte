<!-- One game on the first screen: its picture, Play, any other way that is one tap away, and Options. -->
<script lang="ts">
  import { optionsLink, rulesLink } from "../../browser/links";
  import type { GameModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { answersFor, usualLevel } from "../../setup/choices";
  import GamePicture from "../../setup/GamePicture.svelte";
  import type { NewGame } from "../../setup/new-game.svelte";
  import { nameOf, standardRules, usualRules } from "../../setup/ways";
  import Icon from "../../ui/Icon.svelte";

  const { module, newGame }: { module: GameModule; newGame: NewGame } = $props();
  const game = $derived(module.kind);
  const usual = $derived(usualRules(module));
  const firstWays = $derived(module.ways.filter(({ id }) => module.firstWays.includes(id)));
  const played = $derived(firstWays.find(({ rules }) => rules === usual));

  function play(rules: string): void {
    void newGame.play(module, answersFor(module, rules, { level: usualLevel(module) }));
  }
</script>

<section aria-labelledby={game}>
  <!-- The picture starts a game too, for those who cannot read the button. -->
  <button
    type="button"
    class="picture"
    tabindex="-1"
    aria-hidden="true"
    onclick={() => play(usual)}
  >
    <GamePicture {module} rules={usual} />
  </button>
  <div class="words column">
    <h2 id={game}>{t(`game-${game}`)}</h2>
    {#if usual === standardRules(module)}
      <p class="soft">{t(`about-${game}`)}</p>
    {:else}
      <a class="soft own" href={rulesLink(game, usual)} dir="auto">{nameOf(module, usual)}</a>
    {/if}
    <div class="actions">
      <button
        type="button"
        class="button primary play"
        aria-describedby={game}
        onclick={() => play(usual)}
      >
        <Icon name="play" />
        <span class="label">
          {t("play")}
          {#if played}
            <small
              >{t(`way-${played.id}-short`)} · {t("minutes", { minutes: played.minutes })}</small
            >
          {/if}
        </span>
      </button>
      {#each firstWays.filter((way) => way !== played) as { id, rules, minutes } (id)}
        <button
          type="button"
          class="button other"
          aria-describedby={game}
          onclick={() => play(rules)}
        >
          <span class="label"
            >{t(`way-${id}-short`)} <small>{t("minutes", { minutes })}</small></span
          >
        </button>
      {/each}
      <a class="button options" href={optionsLink(game)} aria-describedby={game}>{t("options")}</a>
    </div>
  </div>
</section>

<style>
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
    flex: 3 1 11rem;
    min-height: 3rem;
    padding-inline: 0.4rem;
    font-size: min(1.15rem, 13cqw);
  }

  .label {
    display: grid;
  }

  small {
    font-size: min(0.85rem, 8.5cqw);
    font-weight: 400;
  }

  .other {
    flex: 2 1 4rem;
    padding: 0.1rem 0.3rem;
    font-size: min(1rem, 9.5cqw);
  }

  .options {
    flex: 1 1 4rem;
    padding-inline: 0.3rem;
    font-size: min(1rem, 9.5cqw);
  }

  /* On a short screen the sentence goes, to leave room for both games' buttons. */
  @media (max-height: 37rem) {
    .words p {
      display: none;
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

  /* Three buttons do not fit one row here, so both cards have two rows and stay level. */
  @media (min-width: 35rem) and (max-width: 60rem) and (min-height: 32rem) {
    .play {
      flex-basis: 100%;
      min-height: 3.4rem;
    }

    .options {
      min-height: 3rem;
    }
  }
</style>
