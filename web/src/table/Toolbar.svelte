<script lang="ts" module>
  export type Sheet = "help" | "log" | "menu" | "players" | "position";
</script>

<script lang="ts" generics="Scene">
  import { t } from "../i18n/i18n.svelte";
  import { HOME_LINK } from "../router.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";
  import { arrive } from "../ui/input";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table<Scene>;
    subtitle: string;
    open: (sheet: Sheet) => void;
  }

  const { table, subtitle, open }: Props = $props();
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
    const throwsAreFinal = view.game.board.game === "pachisi" && (view.shared || !seating.ownSide);
    return throwsAreFinal ? "undo-after-throw" : "refusal-nothing-to-undo";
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

<header class={{ crowded: table.view.shared && table.view.keys }}>
  <a class="button quiet" href={HOME_LINK} title={t("all-games")} aria-label={t("all-games")}>
    <Icon name="back" />
  </a>
  <div class="title">
    <h1 {@attach arrive}>{t(`game-${table.view.game.board.game}`)}</h1>
    <p class="soft">
      {[table.view.keys ? subtitle : t("watching"), ...table.seating.levels].join(" · ")}
    </p>
  </div>
  {#if table.view.keys}
    {@render tool("undo", t("undo"), undo, !canUndo)}
  {/if}
  {#if table.view.shared}
    {@render tool("people", t("players"), () => open("players"), false)}
  {/if}
  {@render tool("log", t("moves"), () => open("log"), false)}
  {@render tool("help", t("how-to-play"), () => open("help"), false)}
  {@render tool("menu", t("menu"), () => open("menu"), false)}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    min-width: 14.5rem;
    padding: 0.15rem 0.25rem;
    container-type: inline-size;
  }

  .crowded {
    min-width: 17.25rem;
  }

  /* The layout turns this off where the log is already in view. */
  .log {
    display: var(--log-button, inline-flex);
  }

  .title {
    flex: 1;
    min-width: 0;
  }

  h1 {
    font-size: 1.1rem;
  }

  p {
    font-size: 0.85rem;
    line-height: 1.1;
  }

  /* Out of sight where there is no room, but still there for a screen reader. */
  @container (max-width: 56rem) {
    .label {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    .button {
      padding: 0;
    }
  }

  @container (max-width: 21.5rem) {
    .title {
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @container (max-width: 23.5rem) {
    .crowded .title {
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
