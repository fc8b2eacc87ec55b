<script lang="ts">
  import type { Listed, TableId, TableView } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { progress as pachisiProgress } from "../pachisi/words";
  import { progress as pallanguzhiProgress } from "../pallanguzhi/words";
  import SeatMark from "../ui/SeatMark.svelte";
  import { Seating } from "./seating";

  interface Props {
    tables: Listed[];
    href: (table: TableId) => string;
    /** How a game stands, in a few words. */
    state: (listed: Listed) => string;
    lit?: (listed: Listed) => boolean;
  }

  const { tables, href, state, lit }: Props = $props();

  function details(view: TableView): string[] {
    const { board, sides, seats } = view.game;
    const seating = new Seating(view);
    const others = seats.filter((seat) => seating.isRemote(seat) && board.game === "pachisi");
    return [
      [...others.map((seat) => seating.player(seat)), ...seating.levels].join(", "),
      board.game === "pachisi"
        ? pachisiProgress(board, sides, seating)
        : pallanguzhiProgress(board, seating),
      t("last-played", { when: view.updated_at }),
    ].filter(Boolean);
  }
</script>

<ul>
  {#each tables as listed (listed.table)}
    <li>
      <a class={["button", { lit: lit?.(listed) }]} href={href(listed.table)}>
        <SeatMark seat={listed.view.near} />
        <span class="words">
          <span>{t(`game-${listed.view.game.board.game}`)} · {state(listed)}</span>
          {#each details(listed.view) as detail, index (index)}
            <span class="detail soft">{detail}</span>
          {/each}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.5rem;
    list-style: none;
  }

  a {
    gap: 0.8rem;
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 0.6rem 0.9rem;
    border-color: var(--line);
    line-height: 1.25;
    text-align: start;
  }

  .lit {
    border: 2px solid var(--accent);
    background: var(--lit);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .detail {
    font-size: 0.92rem;
    font-weight: 400;
  }
</style>
