<!-- Taking a contest's results away, and throwing the contest away. -->
<script lang="ts">
  import { download } from "../../../browser/sharing";
  import { t } from "../../../i18n/i18n.svelte";
  import { downloadRecords } from "../../../sharing/archive";
  import Confirm from "../../../ui/Confirm.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import { type Group, Orders } from "../group.svelte";

  interface Props {
    group: Group;
    contest: number;
    hasResults: boolean;
    isOver: boolean;
  }

  const { group, contest, hasResults, isOver }: Props = $props();
  const orders = new Orders(() => group);
  const discard = $derived(isOver ? "contest-delete" : "contest-cancel");
  /** A browser takes out of this whatever a file's name cannot hold. */
  const name = $derived(group.view.title);
  let doomed: number | undefined = $state();
  let isFetching = $state(false);

  async function saveSheet(): Promise<void> {
    const reply = await group.gathering.ask({ type: "sheet", contest });
    orders.refusal = reply.type === "refused" ? reply.refusal : undefined;
    if (reply.type === "sheet") download(reply.text, "text/csv;charset=utf-8", `${name}.csv`);
  }

  async function saveGames(): Promise<void> {
    if (isFetching) return;
    isFetching = true;
    const page = (skip: number) => group.gathering.ask({ type: "records", contest, skip });
    orders.refusal = await downloadRecords(page, `${name}.zip`);
    isFetching = false;
  }

  function throwAway(): void {
    if (doomed !== undefined) void orders.give({ type: "discard", contest: doomed });
    doomed = undefined;
  }
</script>

{#if group.isOrganiser || isOver}
  <div class="button-row">
    {#if hasResults}
      <button type="button" class="button small" onclick={saveSheet}>{t("download-sheet")}</button>
      <button type="button" class="button small" aria-disabled={isFetching} onclick={saveGames}>
        {t("download-games")}
      </button>
    {/if}
    {#if group.isOrganiser}
      <button type="button" class="button small" onclick={() => (doomed = contest)}>
        {t(discard)}
      </button>
    {/if}
  </div>
  <Problem refusal={orders.refusal} />
{/if}

{#if doomed !== undefined}
  <Confirm
    title={t(discard)}
    about={t("contest-discard-about")}
    act={throwAway}
    onclose={() => (doomed = undefined)}
  />
{/if}
