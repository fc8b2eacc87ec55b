<!-- One game on the first screen: its board, with its name on it. -->
<script lang="ts">
  import { startLink } from "../../browser/links";
  import type { GameModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import GamePicture from "../../setup/GamePicture.svelte";
  import { usualRules } from "../../setup/ways";
  import Icon from "../../ui/Icon.svelte";

  const { module }: { module: GameModule } = $props();
  const game = $derived(module.kind);
</script>

<a href={startLink(game)}>
  <span class="picture"><GamePicture {module} rules={usualRules(module)} /></span>
  <span class="words">
    <span class="column">
      <strong>{t(`game-${game}`)}</strong>
      <span class="about">{t(`about-${game}`)}</span>
    </span>
    <span class="go"><Icon name="play" /></span>
  </span>
</a>

<style>
  a {
    display: grid;
    grid-template: minmax(var(--picture-height), 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
    border-radius: 1.25rem;
    background: var(--lacquer);
    box-shadow:
      0 0 0 1px #dcae5799,
      0 0.6rem 1.6rem -0.8rem var(--shadow);
    color: var(--ivory);
    text-decoration: none;
  }

  .picture {
    position: relative;
  }

  .words {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: min(0.9rem, 1vh) min(1.4rem, 3.5vw);
  }

  .column {
    flex: 1;
  }

  strong {
    font: clamp(1.35rem, 3.6vmin, 2rem) / 1.25 var(--display);
  }

  .about {
    display: var(--about, block);
    color: #f6dfbb;
    font-size: 0.95rem;
    line-height: 1.2;
  }

  .go {
    display: grid;
    place-items: center;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: 50%;
    background: var(--gold);
    color: var(--lacquer);
  }

  @media (hover: hover) {
    a:hover {
      box-shadow: 0 0 0 3px var(--gold);
    }
  }
</style>
