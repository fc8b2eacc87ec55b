<script lang="ts">
  import type { Snippet } from "svelte";
  import { HOME_LINK } from "../browser/links";
  import { pageTitle } from "../browser/site.svelte";
  import { visit } from "../browser/visits.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "./Icon.svelte";
  import { arrive } from "./input";

  interface Props {
    title: string;
    /** Where the arrow leads when one came from nowhere in the app. With none, it leads home. */
    back?: string;
    children?: Snippet;
  }

  const { title, back, children }: Props = $props();
  const href = $derived(back ? (visit().from ?? back) : HOME_LINK);
</script>

<svelte:head><title>{pageTitle(title)}</title></svelte:head>

<header>
  <a class="button quiet" {href} data-back aria-label={t(back ? "back" : "all-games")}>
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
