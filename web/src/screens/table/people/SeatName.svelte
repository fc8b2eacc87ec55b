<!-- Names one of this device's seats. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { rememberName } from "../../../browser/names";
  import type { Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { whyRefused } from "../../../i18n/refusals";
  import NameField from "../../../profile/NameField.svelte";
  import type { Table } from "../table.svelte";

  /** `isOwn` is for the seat of whoever owns the device. */
  const { table, seat, isOwn }: { table: Table; seat: Seat; isOwn: boolean } = $props();
  const { seating } = $derived(table);
  let name = $state(untrack(() => seating.givenName(seat) ?? ""));

  async function rename(): Promise<void> {
    const [given, remembered, at] = [name, isOwn, table];
    const refusal = await at.ask({ type: "name", seat, name: given });
    // Closing the dialog is what often ends the typing, so the table itself must say what went wrong.
    if (refusal) at.explain(() => whyRefused(refusal));
    else if (remembered) rememberName(given);
  }
</script>

<NameField
  bind:name
  label={seating.here.length > 1 ? t("name-of", { name: seating.unnamed(seat) }) : undefined}
  onchange={rename}
/>
