<script lang="ts">
  import SideButton from "../../board/SideButton.svelte";
  import { HOME_LINK } from "../../browser/links";
  import { visit } from "../../browser/visits.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { namesOf } from "../../setup/ways";
  import Icon from "../../ui/Icon.svelte";
  import { arrive } from "../../ui/input";
  import { lineNotice } from "../../ui/notices.svelte";
  import type { Table } from "./table.svelte";
  import type { Venue } from "./venue.svelte";

  interface Props {
    table: Table;
    venue?: Venue;
    openMenu: () => void;
  }

  const { table, venue, openMenu }: Props = $props();
  const { game, keys, can_undo } = $derived(table.view);
  // The view changes with every move, but its rules do not.
  const { rules } = $derived(game);
  const [title, way] = $derived(namesOf(table.module, rules));
  const stage = $derived(venue?.leg ?? table.presenter.subtitle(game, table.playback.scene));
</script>

<header>
  <a
    class="button quiet"
    href={venue?.link ?? visit().from ?? HOME_LINK}
    data-back
    aria-label={t(venue?.link ? "back-to-gathering" : "back")}
  >
    <Icon name="back" />
  </a>
  <div class="title">
    <h1 dir="auto" {@attach arrive}>{title}</h1>
    <p class="soft">{(keys ? [stage, way] : [t("watching"), stage]).filter(Boolean).join(" · ")}</p>
    <div aria-live="polite" {@attach lineNotice.place}>
      {#if lineNotice.words}
        <p class="lost">{lineNotice.words()}</p>
      {/if}
    </div>
  </div>
  {#if can_undo}
    <SideButton icon="undo" label={t("undo")} onclick={() => table.send({ type: "undo" })} quiet />
  {/if}
  <SideButton icon="lines" label={t("menu")} onclick={openMenu} quiet />
</header>

<style>
  /* The height is fixed, so that the board stays still as Undo comes and goes. */
  header {
    display: flex;
    align-items: center;
    width: var(--toolbar-width, auto);
    height: 3.2rem;
    padding-inline: 0 0.3rem;
  }

  .title {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  /* The padding keeps tall letters whole where a long name is cut. */
  h1,
  .soft {
    margin-block: -0.25em;
    padding-block: 0.25em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h1 {
    font-size: 1.1rem;
  }

  p {
    font-size: 0.875rem;
    line-height: 1.1;
  }

  /* It lies over the title, so that the board stays still when the line comes and goes. */
  .lost {
    position: absolute;
    inset: -0.3rem 0;
    display: grid;
    place-items: center;
    padding: 0 0.4rem;
    border-radius: 0.5rem;
    background: var(--ink);
    color: var(--page);
    text-align: center;
    /* The notice comes late, since most lost connections are back too soon to be worth it. */
    animation: appear 200ms 700ms backwards;
  }

  @media (min-width: 60rem) and (min-height: 36rem) {
    .title {
      display: flex;
      gap: 0.9rem;
      align-items: baseline;
    }

    h1 {
      font-size: 1.6rem;
    }

    p {
      font-size: 1rem;
    }
  }
</style>
