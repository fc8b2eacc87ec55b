<!-- The best thing that one did oneself, or else that anyone did. The result comes back after its replay. -->
<script lang="ts">
  import SideButton from "../../../board/SideButton.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import type { Table } from "../table.svelte";

  const { table }: { table: Table } = $props();
  const { seating, presenter, log, view } = $derived(table);
  const seats = $derived(seating.ownSide ? seating.here : view.game.seats);
  const moment = $derived(presenter.bestMoment(log, seats, seating));
</script>

{#if moment && table.skipped === 0}
  <div class="moment">
    <p><strong>{t(seating.ownSide ? "moment-yours" : "moment")}</strong> {moment.words()}</p>
    <SideButton
      icon="replay"
      label={t("show-me")}
      onclick={() => table.replay(moment.start, moment.end)}
    />
  </div>
{/if}

<style>
  .moment {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.4rem 0.4rem 0.4rem 0.8rem;
    border-radius: 0.9rem;
    background: var(--page);
    font-size: 0.95rem;
    line-height: 1.2;
    text-align: start;
  }

  p {
    flex: 1;
    min-width: 0;
  }

  strong {
    display: block;
    color: var(--accent);
    font-weight: 600;
  }
</style>
