<!-- Cancelling an invitation or a rematch that nobody has taken up. -->
<script lang="ts" module>
  import { isAloneAsHost } from "../../../lists/waiting";
  import type { Table } from "../table.svelte";

  /** The message that names it, if there is something to call off. */
  export function callOffLabel({ view, seating, log }: Table): string | undefined {
    if (view.result || !view.keys) return undefined;
    if (view.offered_by) {
      return seating.isHere(view.offered_by) ? "rematch-withdraw" : "rematch-decline";
    }
    const isAnswered = log.some(({ seat }) => seating.open.includes(seat));
    return isAloneAsHost(view) && seating.open.length > 0 && !isAnswered
      ? "cancel-invitation"
      : undefined;
  }
</script>

<script lang="ts">
  import { HOME_LINK } from "../../../browser/links";
  import { goBackTo } from "../../../browser/visits.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import { whyRefused } from "../../../i18n/refusals";
  import { removeNow } from "../../../lists/removals.svelte";
  import Confirm from "../../../ui/Confirm.svelte";

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
  const label = $derived(callOffLabel(table));

  // Someone may take it up while the question is open.
  $effect(() => {
    if (!label) onclose();
  });

  async function callOff(): Promise<void> {
    const { offered_by, previous } = table.view;
    const refusal = await removeNow(table.id);
    if (refusal) {
      table.explain(() => whyRefused(refusal));
      onclose();
    } else if (!(offered_by && previous)) {
      // After a rematch, the table's screen itself returns to the game before.
      goBackTo(HOME_LINK);
    }
  }
</script>

{#if label}
  <Confirm title={t(label)} about={t("call-off-about")} act={callOff} {onclose} />
{/if}
