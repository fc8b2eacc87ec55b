<!-- A player's name and score, beside their row. It lights up on their turn. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Seat } from "../../generated/protocol";
  import SeatMark from "../../ui/SeatMark.svelte";

  interface Props {
    seat: Seat;
    name: string;
    score: number;
    near: boolean;
    lit: boolean;
    /** The end of the row that the player's store is at, or neither. */
    align: "start" | "center" | "end";
    /** This is drawn after the name. */
    children: Snippet;
  }

  const { seat, name, score, near, lit, align, children }: Props = $props();
</script>

<p class={["plate", { lit }]} style:justify-self={align}>
  <SeatMark {seat} {near} />
  <span>{name}</span>
  {@render children()}
  <strong>{score}</strong>
</p>

<style>
  .plate {
    position: relative;
    display: flex;
    gap: 0.4em;
    align-items: center;
    height: calc(var(--plate) - 0.3rem);
    max-width: 100%;
    margin: 0.15rem 0;
    padding: 0 0.9em 0 0.6em;
    border: 2px solid transparent;
    border-radius: 2em;
    font-size: calc(var(--plate) * 0.42);
    font-weight: 600;
    white-space: nowrap;
  }

  .lit {
    border-color: var(--accent);
    background: var(--lit);
    box-shadow: 0 0 1.4em #ffb13d66;
  }

  span {
    overflow: hidden;
    line-height: 1.8;
    text-overflow: ellipsis;
  }

  strong {
    min-width: 1.2em;
    font: 600 1.5em / 1 var(--text);
    text-align: end;
  }
</style>
