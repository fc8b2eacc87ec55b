<!-- A player's name and score, beside their row. It lights up on their turn. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    name: string;
    score: number;
    portrait: Snippet;
    lit: boolean;
    /** The end of the row that the player's store is at, or neither. */
    align: "start" | "center" | "end";
    /** This is drawn after the name. */
    children: Snippet;
  }

  const { name, score, portrait, lit, align, children }: Props = $props();
</script>

<p class={["plate", { lit }]} style:justify-self={align}>
  {@render portrait()}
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
    height: calc(0.84 * var(--plate));
    max-width: 100%;
    margin-block: calc(0.08 * var(--plate));
    padding-right: 0.9em;
    border: 2px solid transparent;
    border-radius: var(--plate);
    font-size: calc(0.5rem + 0.2 * var(--plate));
    font-weight: 600;
    white-space: nowrap;
    --portrait: calc(0.84 * var(--plate) - 4px);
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
