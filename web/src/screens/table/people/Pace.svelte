<!-- Whether the table is for now or for days, and what a slow one plays for this player. -->
<script lang="ts">
  import type { Command, Refusal } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import Choice from "../../../ui/Choice.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import type { Table } from "../table.svelte";

  const { table }: { table: Table } = $props();
  const pace = $derived(table.view.slow ? "days" : "now");
  let refusal: Refusal | undefined = $state.raw();

  async function ask(command: Command): Promise<void> {
    refusal = await table.ask(command);
  }
</script>

<!-- A choice that is refused is drawn afresh, as it stands. -->
{#key refusal}
  <Choice
    legend={t("pace")}
    values={["now", "days"]}
    value={pace}
    label={(each) => t(`pace-${each}`)}
    hint={t(`pace-${pace}-hint`)}
    onchange={(chosen) => ask({ type: "pace", slow: chosen === "days" })}
  />
  {#if table.view.slow && table.module.hasThrows && table.seating.here.length > 0}
    <Choice
      legend={t("autoplay")}
      values={["off", "forced", "lone"]}
      value={table.view.autoplay}
      label={(each) => t(`autoplay-${each}`)}
      onchange={(autoplay) => ask({ type: "autoplay", autoplay })}
    />
  {/if}
{/key}
<Problem {refusal} />
