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
    /** Where the arrow leads for someone who came from outside. The three places have no arrow. */
    back?: string | null;
    children?: Snippet;
  }

  const { title, back = HOME_LINK, children }: Props = $props();
</script>

<svelte:head><title>{pageTitle(title)}</title></svelte:head>

<header>
  {#if back}
    <a class="button quiet" href={visit().from ?? back} data-back aria-label={t("back")}>
      <Icon name="back" />
    </a>
  {/if}
  <h1 {@attach arrive}>{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    min-height: 3rem;
    padding: 0.15rem 0.25rem;
  }

  h1 {
    flex: 1;
    min-width: 0;
    font-size: var(--title-size, clamp(1.2rem, 5.5vw, 2rem));
  }

  h1:first-child {
    padding-left: 0.6rem;
  }
</style>
