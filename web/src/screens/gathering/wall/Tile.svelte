<!-- One live board on the wall, between its players' names. Its size follows its width. -->
<script lang="ts">
  import { moduleOf } from "../../../games";
  import type { Seat, WallBoard } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { serverTime } from "../../../net/server-time.svelte";
  import type { Group } from "../group.svelte";

  interface Props {
    group: Group;
    board: WallBoard;
    roomy: boolean;
    watch: () => void;
  }

  /** Someone who has kept a table waiting this long may need a hand. */
  const STUCK_MS = 60_000;

  const { group, board, roomy, watch }: Props = $props();
  const { view, members } = $derived(board);
  const module = $derived(moduleOf(view.game));
  const scores = $derived(module.scores(view.game, view.result !== null));
  const awaited = $derived(view.slow ? [] : view.waiting_for);
  const isLate = $derived(awaited.length > 0 && serverTime() - view.updated_at > STUCK_MS);

  /** Why a side is holding the game up, if it is. */
  function trouble(side: Seat[]): "away" | "stuck" | undefined {
    const own = side.filter((seat) => awaited.includes(seat));
    if (own.some((seat) => group.member(members[seat])?.here === false)) return "away";
    return own.some((seat) => isLate || view.clock?.lapses[seat]) ? "stuck" : undefined;
  }

  function nameAt(seat: Seat): string {
    const occupant = view.seats[seat];
    if (occupant?.kind !== "person") return t("name-computer");
    return group.member(members[seat])?.name ?? occupant.name ?? t("name-someone");
  }

  const sides = $derived(
    view.game.sides.map((side, at) => {
      const hasWon = side.some((seat) => view.result?.winners.includes(seat));
      const isToMove = !view.result && side.includes(view.game.turn?.seat ?? "");
      return {
        seat: side[0],
        names: side.map(nameAt),
        score: scores[at],
        hasWon,
        isToMove,
        trouble: trouble(side),
      };
    }),
  );
  const mark = $derived(sides.find((side) => side.trouble)?.trouble);
</script>

{#snippet plate(side: (typeof sides)[number])}
  <span class={["plate", { moving: side.isToMove, won: side.hasWon }]}>
    {#if module.byColour}
      <svg viewBox="-30 -32 60 62" aria-hidden="true"><use href="#seat-{side.seat}" /></svg>
    {/if}
    <span class={["names", { partners: side.names.length > 1 }]}>
      {#each side.names as name, at (at)}
        <bdi>{name}</bdi>
      {/each}
    </span>
    {#if side.isToMove}
      <span class="unseen">{t("wall-to-move")}</span>
    {/if}
    <strong>{side.score}</strong>
  </span>
{/snippet}

<li data-table={board.table} data-version={view.version}>
  <button type="button" class={{ over: view.result, marked: mark }} onclick={watch}>
    {#each sides.slice(1, 2) as side (side.seat)}
      {@render plate(side)}
    {/each}
    <span class="picture">
      <span class={module.shape}
        ><module.Miniature view={view.game} near={view.first} {roomy} /></span
      >
    </span>
    {#each sides.slice(0, 1) as side (side.seat)}
      {@render plate(side)}
    {/each}
    <span class="number">{board.board ?? (group.running ? t("wall-friendly") : "")}</span>
    {#if mark || view.result}
      <span class="mark">{t(`wall-${mark ?? "over"}`)}</span>
    {/if}
  </button>
</li>

<style>
  li {
    aspect-ratio: var(--shape);
    min-width: 0;
    padding: 2px;
  }

  button {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    padding: 0.12em;
    border-radius: 0.6em;
    background: #24110a80;
    font-size: max(0.875rem, var(--lettering));
    contain: strict;
  }

  .marked {
    box-shadow: inset 0 0 0 0.16em #a9d3ff;
  }

  .plate {
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-height: 1.35em;
    padding-inline: 0.4em;
    border-radius: 0.5em;
  }

  .moving {
    background: var(--gold);
    color: var(--lacquer);
    font-weight: 600;
  }

  .won {
    color: var(--gold);
    font-weight: 600;
  }

  .names {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .partners {
    font-size: max(0.875rem, 0.72em);
  }

  /* Tamil and Devanagari reach beyond their line, and must not be clipped. */
  bdi {
    margin-block: -0.25em;
    overflow: hidden;
    line-height: 1.7;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .plate svg {
    flex: none;
    height: 1.1em;
  }

  .picture {
    display: grid;
    place-items: center;
    container-type: size;
  }

  .over .picture {
    opacity: 0.45;
  }

  .long {
    width: min(100cqw, 280cqh);
  }

  .square {
    width: min(100cqw, 100cqh);
  }

  .number {
    position: absolute;
    top: 1.9em;
    left: 0.4em;
    color: var(--soft);
    font-size: max(0.875rem, 0.75em);
    line-height: 1;
    text-shadow: 0 0 0.3em var(--lacquer);
  }

  .mark {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
    max-width: 96%;
    padding: 0 0.5em;
    translate: -50% -50%;
    border-radius: 0.7em;
    background: var(--lacquer);
    font-size: max(0.875rem, 0.9em);
  }

  .marked .mark {
    background: #a9d3ff;
    color: var(--lacquer);
    font-weight: 600;
  }
</style>
