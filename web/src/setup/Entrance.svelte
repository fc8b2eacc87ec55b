<!-- What a link leads to before its holder is in: a language to choose, the game's picture, and a way out. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import { HOME_LINK } from "../browser/links";
  import { pageTitle } from "../browser/site.svelte";
  import { t } from "../i18n/i18n.svelte";
  import LanguagePicker from "../ui/LanguagePicker.svelte";
  import GamePicture from "./GamePicture.svelte";

  interface Props {
    title: string;
    game: ComponentProps<typeof GamePicture>;
    /** Whether what is asked needs the picture's room, on all but a tall screen. */
    isCrowded?: boolean;
    children: Snippet;
    /** The way to watch without joining. */
    watching: Snippet;
  }

  const { title, game, isCrowded = false, children, watching }: Props = $props();
</script>

<svelte:head><title>{pageTitle(title)}</title></svelte:head>

<main class="column">
  <LanguagePicker />
  <div class={["picture", { spare: isCrowded }]}><GamePicture {...game} /></div>
  {@render children()}
  <div class="button-row">
    {@render watching()}
    <a class="button quiet" href={HOME_LINK}>{t("all-games")}</a>
  </div>
</main>

<style>
  main,
  main > :global(form.column) {
    gap: min(0.9rem, 1.6vh);
  }

  main {
    align-content: center;
    max-width: 28rem;
    min-height: 100dvh;
    margin: auto;
    padding: 0.25rem 0.75rem 1rem;
    text-align: center;
  }

  .picture {
    position: relative;
    height: clamp(5rem, 19vh, 14rem);
    overflow: hidden;
    border-radius: 1.25rem;
    box-shadow: 0 0.6rem 1.6rem -0.8rem var(--shadow);
  }

  @media (max-height: 56rem) {
    .spare {
      display: none;
    }
  }

  @media (max-height: 38rem) {
    .picture {
      display: none;
    }
  }
</style>
