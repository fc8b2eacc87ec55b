<!-- What a link leads to before its holder is in: the game's picture, and a language to choose. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import { HOME_LINK } from "../browser/links";
  import { pageTitle } from "../browser/site.svelte";
  import { visit } from "../browser/visits.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";
  import LanguagePicker from "../ui/LanguagePicker.svelte";
  import GamePicture from "./GamePicture.svelte";

  interface Props {
    title: string;
    game: ComponentProps<typeof GamePicture>;
    /** Whoever the link is from. */
    face?: Snippet;
    children: Snippet;
  }

  const { title, game, face, children }: Props = $props();
</script>

<svelte:head><title>{pageTitle(title)}</title></svelte:head>

<main>
  <div class="picture"><GamePicture {...game} /></div>
  <a class="button" href={visit().from ?? HOME_LINK} data-back aria-label={t("back")}>
    <Icon name="back" />
  </a>
  <div class="spaced">
    <div class="face">{@render face?.()}</div>
    {@render children()}
    <LanguagePicker />
  </div>
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template: clamp(7rem, 36vh, 30rem) auto / minmax(0, 1fr);
    --portrait: clamp(4rem, 13vh, 7rem);
  }

  .picture {
    position: relative;
  }

  .button {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
    padding: 0;
    border-radius: 50%;
  }

  .spaced {
    position: relative;
    width: min(28rem, 100%);
    margin-inline: auto;
    padding: 0 0.75rem 1rem;
    text-align: center;
  }

  .spaced > :global(:not(.face)) {
    --portrait: initial;
  }

  .face {
    justify-self: center;
  }

  .face:has(:global(*)) {
    margin-top: calc(-0.6 * var(--portrait));
  }

  @media (min-aspect-ratio: 6 / 5) {
    main {
      grid-template: auto / minmax(0, 1fr) minmax(23rem, 1fr);
      align-items: start;
    }

    .picture {
      position: sticky;
      top: 0;
      height: 100dvh;
    }

    .spaced {
      padding-top: max(1rem, 50vh - 15rem);
    }

    .face:has(:global(*)) {
      margin-top: 0;
    }
  }
</style>
