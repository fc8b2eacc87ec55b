<!-- The three places: along the foot of a phone, and along the top of anything wider. -->
<script lang="ts">
  import { HOME_LINK, LEARN_LINK, YOU_LINK } from "./browser/links";
  import { t } from "./i18n/i18n.svelte";
  import type { Place } from "./router.svelte";
  import Icon from "./ui/Icon.svelte";

  const PLACES = [
    ["play", HOME_LINK, "play"],
    ["learn", LEARN_LINK, "book"],
    ["you", YOU_LINK, "person"],
  ] as const;

  const { current }: { current: Place } = $props();
</script>

<nav class="places" aria-label={t("thinnai")}>
  {#each PLACES as [place, href, icon] (place)}
    <a {href} aria-current={place === current || undefined}><Icon name={icon} />{t(place)}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    justify-content: center;
    background: var(--lacquer);
    color: #f6dfbb;
    --focus: #a9d3ff;
  }

  a {
    display: flex;
    flex: 0 1 11rem;
    gap: 0 0.5rem;
    align-items: center;
    justify-content: center;
    min-height: 3rem;
    outline-offset: -4px;
    font-weight: 600;
    text-decoration: none;
  }

  a[aria-current] {
    background: #ffd1661f;
    box-shadow: inset 0 -3px var(--gold);
    color: var(--gold);
  }

  @media (max-width: 35rem) and (min-height: 30rem) {
    nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 2;
      border-top: 1px solid #dcae5766;
    }

    a {
      flex: 1;
      flex-direction: column;
      height: 3.6rem;
      font-size: 0.95rem;
      line-height: 1.2;
    }

    :global(body:has(.places)) {
      padding-bottom: 3.6rem;
    }

    :global(html:has(.places)) {
      scroll-padding-bottom: 4.5rem;
    }
  }
</style>
