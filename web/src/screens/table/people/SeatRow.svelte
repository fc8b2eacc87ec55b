<!-- A seat in a list: its sign, who has it, and whatever can be done about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Portrait from "../../../board/Portrait.svelte";
  import type { Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import type { Table } from "../table.svelte";
  import PresenceDot from "./PresenceDot.svelte";

  const { table, seat, children }: { table: Table; seat: Seat; children: Snippet<[string]> } =
    $props();
  const { seating, presence } = $derived(table);
  const id = $props.id();
  const facts = $derived([
    seating.isRemote(seat) && presence.label(seat),
    seating.isStoodInFor(seat) && t("computer-standing-in"),
    seating.byColour && t(`seat-${seat}`),
  ]);
</script>

<li data-seat={seat}>
  <Portrait {seating} {seat} />
  {#if seating.byColour}
    <SeatMark {seat} />
  {/if}
  <p {id}>
    <strong>
      <bdi
        >{(seating.isRemote(seat) && !seating.isProgram(seat) && seating.givenName(seat)) ||
          seating.player(seat)}</bdi
      >
    </strong>
    <span class="soft"
      ><span aria-hidden="true"><PresenceDot {table} {seat} /></span>
      {facts.filter(Boolean).join(" · ")}</span
    >
  </p>
  <div>{@render children(id)}</div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.5rem;
    align-items: center;
    min-height: 3.4rem;
    padding: 0.3rem 0;
    text-align: start;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    justify-content: end;
    margin-left: auto;
  }

  p {
    flex: 1 1 0;
    max-width: calc(100% - 4.6em);
    line-height: 1.2;
  }

  strong {
    display: block;
    font-weight: 600;
  }

  .soft {
    font-size: 0.92rem;
  }
</style>
