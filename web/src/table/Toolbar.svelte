<script lang="ts" module>
  export type Sheet = "help" | "log" | "menu" | "position";
</script>

<script lang="ts" generics="Scene">
  import { t } from "../i18n/i18n.svelte";
  import { HOME_LINK } from "../router.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";
  import { arrive, once } from "../ui/input";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table<Scene>;
    subtitle: string;
    open: (sheet: Sheet) => void;
  }

  const { table, subtitle, open }: Props = $props();
  const canUndo = $derived(table.view.can_undo);

  function undo(): void {
    const { game, result } = table.view;
    const thrownSince =
      game.board.game === "pachisi" && !result && !table.seating.ownSide && table.log.length > 0;
    if (canUndo) void table.send({ type: "undo" });
    else table.explain(() => t(thrownSince ? "undo-after-throw" : "refusal-nothing-to-undo"));
  }
</script>

{#snippet tool(icon: IconName, label: string, act: () => void, disabled: boolean)}
  <button
    type="button"
    class="button quiet {icon}"
    title={label}
    aria-disabled={disabled}
    onclick={once(act)}
  >
    <Icon name={icon} />
    <span class="label">{label}</span>
  </button>
{/snippet}

<header>
  <a class="button quiet" href={HOME_LINK} title={t("all-games")} aria-label={t("all-games")}>
    <Icon name="back" />
  </a>
  <div class="title">
    <h1 {@attach arrive}>{t(`game-${table.view.game.board.game}`)}</h1>
    <p class="soft">{[subtitle, ...table.seating.levels].join(" · ")}</p>
  </div>
  {@render tool("undo", t("undo"), undo, !canUndo)}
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
