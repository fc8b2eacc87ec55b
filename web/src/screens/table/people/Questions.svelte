<!-- What the table has to ask of this device's players: a takeback, or whether they are back. -->
<script lang="ts">
  import { t } from "../../../i18n/i18n.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Table } from "../table.svelte";

  const { table }: { table: Table } = $props();
  const { view, seating } = $derived(table);
  /** The version at which a question was answered, so that it goes at once on a slow line. */
  let answeredAt: number | undefined = $state();

  async function answer(command: Parameters<typeof table.ask>[0]): Promise<void> {
    answeredAt = view.version;
    const refusal = await table.ask(command);
    if (refusal) answeredAt = undefined;
  }

  const takeback = (agree: boolean) => () => answer({ type: "answer-undo", agree });
  const comeBack = () => answer({ type: "return" });
</script>

{#if answeredAt === view.version}
  <!-- The answer is on its way. -->
{:else if table.isStoodInFor}
  <Dialog title={t("stood-in")} onclose={comeBack}>
    <button type="button" class="button primary" data-first onclick={comeBack}>
      {t("i-am-back")}
    </button>
  </Dialog>
{:else if view.takeback && table.isAsked && !table.showing}
  <Dialog
    title={t("takeback-question", { name: seating.player(view.takeback.seat) })}
    onclose={takeback(false)}
    insistent
    read
  >
    {#if view.takeback.replies.some((seat) => seating.isHere(seat))}
      <p>{t("takeback-with-your-reply")}</p>
    {:else if view.takeback.replies.length > 0}
      <p>{t("takeback-with-replies")}</p>
    {/if}
    <div class="button-row">
      <button type="button" class="button primary" onclick={takeback(true)}>
        {t("takeback-allow")}
      </button>
      <button type="button" class="button" data-first onclick={takeback(false)}>
        {t("takeback-refuse")}
      </button>
    </div>
  </Dialog>
{/if}
