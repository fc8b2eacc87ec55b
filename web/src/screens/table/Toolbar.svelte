<script lang="ts" module>
  export type Sheet = "help" | "log" | "menu" | "players" | "position";
</script>

<script lang="ts">
  import { HOME_LINK } from "../../browser/links";
  import { t } from "../../i18n/i18n.svelte";
  import { titleOf } from "../../setup/ways";
  import Icon, { type IconName } from "../../ui/Icon.svelte";
  import { arrive } from "../../ui/input";
  import { lineNotice } from "../../ui/notices.svelte";
  import type { Table } from "./table.svelte";
  import type { Venue } from "./venue.svelte";

  interface Props {
    table: Table;
    venue?: Venue;
    open: (sheet: Sheet) => void;
  }

  const { table, venue, open }: Props = $props();
  const back = $derived(venue?.link);
  const wayOut = $derived(t(back ? "back-to-gathering" : "all-games"));
  const subtitle = $derived(
    venue?.leg ?? table.presenter.subtitle(table.view.game, table.playback.scene),
  );
  const canUndo = $derived(table.view.can_undo);

  function undo(): void {
    if (canUndo) void table.send({ type: "undo" });
    else table.explain(() => t(whyNoUndo()));
  }

  function whyNoUndo(): string {
    const { view, seating, log } = table;
    if (view.result || log.length === 0) return "refusal-nothing-to-undo";
    if (view.takeback) return "refusal-already-asked";
    if (seating.open.length > 0 || view.game.seats.some((seat) => seating.isStoodInFor(seat))) {
      return "undo-needs-everyone";
    }
    return table.throwsAreFinal ? "undo-after-throw" : "refusal-nothing-to-undo";
  }
</script>

{#snippet tool(icon: IconName, label: string, act: () => void, disabled: boolean)}
  <button
    type="button"
    class="button quiet {icon}"
    title={label}
    aria-disabled={disabled}
    onclick={act}
  >
    <Icon name={icon} />
    <span class="label">{label}</span>
  </button>
{/snippet}

<header class={{ crowded: table.view.shared && table.view.keys && !table.view.refereed }}>
  <div class="bar">
    <a
      class="button quiet back"
      href={back ?? HOME_LINK}
      data-back={back}
      title={wayOut}
      aria-label={wayOut}
    >
      <Icon name="back" />
    </a>
    <div class="title">
      <h1 dir="auto" {@attach arrive}>{titleOf(table.module, table.view.game.rules)}</h1>
      <p class="soft">
        {[subtitle, ...(table.view.keys ? [] : [t("watching")]), ...table.seating.levels].join(
          " · ",
        )}
      </p>
      <div aria-live="polite" {@attach lineNotice.place}>
        {#if lineNotice.words}
          <p class="lost">{lineNotice.words()}</p>
        {/if}
      </div>
    </div>
    {#if table.view.keys && !table.view.refereed}
      {@render tool("undo", t("undo"), undo, !canUndo)}
    {/if}
    {#if table.view.shared}
      {@render tool("people", t("players"), () => open("players"), false)}
    {/if}
    {@render tool("log", t("moves"), () => open("log"), false)}
    {@render tool("help", t("how-to-play"), () => open("help"), false)}
    {@render tool("menu", t("menu"), () => open("menu"), false)}
  </div>
</header>

<style>
  header {
    min-width: 14.5rem;
    padding: 0.15rem 0.25rem;
    container-type: inline-size;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .back {
    margin-right: auto;
  }

  .crowded {
    min-width: 17.25rem;
  }

  /* The layout turns this off where the log is already in view. */
  .log {
    display: var(--log-button, inline-flex);
  }

  .title {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  /* A family's own name for its game may be long. */
  h1 {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1.1rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  p {
    font-size: 0.85rem;
    line-height: 1.1;
  }

  /* It lies over the title, so that the board stays still when the line comes and goes. */
  .lost {
    position: absolute;
    inset: 0;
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

  /* A label is hidden where there is no room, but stays for a screen reader. */
  @container (max-width: 56rem) {
    .label {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    .button.quiet {
      padding: 0;
    }
  }

  /* With no room between the buttons, the subtitle has a line of its own under them. */
  @container (max-width: 21.5rem) {
    .title {
      flex-basis: 100%;
      order: 1;
      padding-inline: 0.65rem;
    }

    h1 {
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @container (max-width: 24.5rem) {
    .crowded .title {
      flex-basis: 100%;
      order: 1;
      padding-inline: 0.65rem;
    }

    .crowded h1 {
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @container (min-width: 56rem) {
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
