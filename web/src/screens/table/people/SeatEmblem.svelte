<!-- Chooses the emblem for one of this device's seats. -->
<script lang="ts">
  import { rememberEmblem } from "../../../board/own-emblem";
  import type { Emblem, Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { whyRefused } from "../../../i18n/refusals";
  import EmblemChoice from "../../../profile/EmblemChoice.svelte";
  import type { Table } from "../table.svelte";

  /** `isOwn` is for the seat of whoever owns the device. */
  const { table, seat, isOwn }: { table: Table; seat: Seat; isOwn: boolean } = $props();
  const { seating, view } = $derived(table);

  async function choose(emblem: Emblem): Promise<void> {
    const [remembered, at] = [isOwn, table];
    const refusal = await at.ask({ type: "emblem", seat, emblem });
    if (refusal) at.explain(() => whyRefused(refusal));
    else if (remembered) rememberEmblem(emblem);
  }
</script>

<EmblemChoice
  legend={seating.here.length > 1 ? t("emblem-of", { name: seating.unnamed(seat) }) : undefined}
  value={seating.emblem(seat)}
  taken={view.game.seats.filter((each) => each !== seat).map((each) => seating.emblem(each))}
  onchange={choose}
/>
