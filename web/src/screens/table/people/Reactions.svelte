<!-- What players have just said. It passes over the far side of the board, and taps go through it. -->
<script lang="ts">
  import Portrait from "../../../board/Portrait.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import type { Table } from "../table.svelte";

  const { table }: { table: Table } = $props();
</script>

<div class="reactions" aria-hidden="true">
  {#each table.presence.said as said (said)}
    <p>
      <Portrait seating={table.seating} seat={said.seat} />
      <span class="soft">{table.seating.player(said.seat)}</span>
      <strong>{t(`reaction-${said.reaction}`)}</strong>
    </p>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    inset: 0.3rem 0.5rem auto;
    display: grid;
    gap: 0.3rem;
    justify-items: center;
    pointer-events: none;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
    padding: 0.35rem 1.1rem 0.35rem 0.7rem;
    border: 2px solid var(--accent);
    border-radius: 1.4rem 1.4rem 1.4rem 0.3rem;
    background: var(--panel);
    box-shadow: 0 0.4rem 1.2rem -0.3rem var(--shadow);
    animation: rise 250ms ease-out;
  }

  strong {
    font: 1.2rem var(--display);
  }

  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.8;
    }
  }
</style>
