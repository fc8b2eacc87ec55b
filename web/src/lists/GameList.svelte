<script lang="ts">
  import { onMount } from "svelte";
  import { reviewLink, tableLink } from "../browser/links";
  import { moduleOf, seatingOf } from "../games";
  import type { Outline, Outlined, TableId } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import { titleOf } from "../setup/ways";
  import Icon from "../ui/Icon.svelte";
  import { isTap } from "../ui/taps";
  import { keep, removalOf, removeSoon, resumeRemovals } from "./removals.svelte";
  import { notesOn } from "./result";
  import Thumbnail from "./Thumbnail.svelte";
  import { isAloneAsHost, isMember, standing } from "./waiting";

  interface Props {
    tables: Outlined[];
  }

  /** A tap this soon after a row has gone was meant for its Undo, not the next row's bin. */
  const LATE_UNDO_MS = 1000;

  const { tables }: Props = $props();
  const id = $props.id();

  onMount(() => resumeRemovals());

  const rows = $derived(tables.length);
  let shiftedAt = Number.NEGATIVE_INFINITY;
  let rowsBefore = 0;
  $effect(() => {
    if (rows < rowsBefore) shiftedAt = performance.now();
    rowsBefore = rows;
  });

  function remove(event: MouseEvent, table: TableId): void {
    if (!isTap(event) || performance.now() - shiftedAt > LATE_UNDO_MS) removeSoon(table);
  }

  function details(view: Outline): string[] {
    const seating = seatingOf(view);
    // A game that goes by colours names nobody in its progress.
    const others = view.game.seats.filter((seat) => !seating.isHere(seat) && seating.byColour);
    return [
      [...new Set(others.map((seat) => seating.player(seat)))].join(", "),
      moduleOf(view.game).progress(view.game, seating, view.result !== null),
      ...notesOn(view, seating),
      t("last-played", { when: view.updated_at }),
    ].filter(Boolean);
  }

  /** What removing a game means for the others in it. */
  function removed(view: Outline): string {
    if (view.result || !isMember(view) || !view.shared) return "removed";
    if (view.refereed) return "removed-forfeit";
    if (view.offered_by) return "removed-rematch";
    return isAloneAsHost(view) ? "removed-invitation" : "removed-seat";
  }
</script>

<ul class="cards">
  {#each tables as listed (listed.table)}
    {const { table, view } = $derived(listed)}
    {const removal = $derived(removalOf(table))}
    {const going = $derived(removal?.stage === "undoable")}
    <li class={{ going, lit: !going && view.call && !view.result }}>
      <!-- The row keeps its size while it goes, so that the others stay under the finger. -->
      <a
        class="button"
        href={(view.result ? reviewLink : tableLink)(table)}
        id="{id}-{table}"
        inert={going}
      >
        <Thumbnail {view} />
        <span class="column">
          <span>{titleOf(moduleOf(view.game), view.game.rules)} · {standing(view)}</span>
          {#each details(view) as detail, index (index)}
            <span class="detail soft">{detail}</span>
          {/each}
          {#if removal?.stage === "refused"}
            <span class="problem" role="alert">{whyRefused(removal.refusal)}</span>
          {/if}
        </span>
      </a>
      <p role="status">{going ? t(removed(view)) : ""}</p>
      <button
        type="button"
        class="button quiet"
        aria-label={t(going ? "undo-remove" : "remove")}
        title={t(going ? "undo-remove" : "remove")}
        aria-describedby="{id}-{table}"
        onclick={(event) => (going ? keep(table) : remove(event, table))}
      >
        <Icon name={going ? "undo" : "bin"} />
        {#if going}
          {t("undo-remove")}
        {/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template: "game remove" / minmax(0, 1fr) auto;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--panel);
  }

  .lit {
    border: 2px solid var(--accent);
    background: var(--lit);
  }

  .going {
    border-style: dashed;
    background: none;
  }

  a.button {
    grid-area: game;
    gap: 0.7rem;
    justify-content: start;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline-offset: -4px;
    background: none;
    box-shadow: none;
    line-height: 1.25;
    text-align: start;
  }

  a .column {
    padding-block: 0.5rem;
  }

  .going a {
    visibility: hidden;
  }

  p {
    grid-area: game;
    align-self: center;
    padding-left: 0.9rem;
    line-height: 1.25;
    pointer-events: none;
  }

  button.button {
    flex-direction: column;
    grid-area: remove;
    gap: 0;
    padding: 0;
    color: var(--soft);
    outline-offset: -4px;
    font-size: 0.875rem;
  }

  .going button.button {
    color: var(--accent);
  }

  .detail {
    font-size: 0.92rem;
    font-weight: 400;
  }
</style>
