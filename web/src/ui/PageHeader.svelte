<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n/i18n.svelte";
  import { HOME_LINK } from "../router.svelte";
  import Icon from "./Icon.svelte";
  import { arrive } from "./input";

  const { title, back, children }: { title: string; back?: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{t("page-title", { page: title })}</title></svelte:head>

<header>
  <a class="button quiet" href={back ?? HOME_LINK} aria-label={t(back ? "back" : "all-games")}>
    <Icon name="back" />
  </a>
  <h1 {@attach arrive}>{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    padding: 0.15rem 0.25rem;
  }

  header > :global(.button) {
    padding: 0;
  }

  h1 {
    flex: 1;
    min-width: 0;
    font-size: var(--title-size, clamp(1.15rem, 5vw, 1.7rem));
  }
</style>
