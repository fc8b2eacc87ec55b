<!-- The face of a card for a way of playing. A button or a radio's label holds it. -->
<script lang="ts">
  import type { GameModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import GamePicture from "../../setup/GamePicture.svelte";
  import type { OfferedWay } from "../../setup/ways";

  /** Given an id, its name has the id `{id}-name`, and its description `{id}-about`. */
  const { module, way, id }: { module: GameModule; way: OfferedWay; id?: string } = $props();
</script>

<span class="face">
  <span class="picture"><GamePicture {module} rules={way.rules} /></span>
  <span class="words column">
    <strong id={id && `${id}-name`} dir="auto">{way.name}</strong>
    <span id={id && `${id}-about`} class="column">
      <span>{way.about}</span>
      {#if way.minutes}
        <span class="soft">{t("takes-minutes", { minutes: way.minutes })}</span>
      {/if}
    </span>
  </span>
</span>

<style>
  .face {
    display: grid;
    flex: 1;
    grid-template-columns: clamp(4.5rem, 30%, 9rem) minmax(0, 1fr);
    min-height: 6rem;
    overflow: hidden;
    border-radius: inherit;
    text-align: start;
  }

  .picture {
    position: relative;
  }

  .words {
    gap: 0.15rem;
    align-content: center;
    padding: 0.5rem 0.6rem;
    font-size: 0.95rem;
    font-weight: 400;
    line-height: 1.2;
  }

  strong {
    font: 1.1rem / 1.25 var(--display);
    overflow-wrap: anywhere;
  }
</style>
