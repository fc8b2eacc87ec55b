<!-- The way from a finished game to its rematch: asking for one, taking it up, or turning it down. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { tableLink } from "../../../browser/links";
  import { redirect } from "../../../browser/visits.svelte";
  import type { Refusal } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { removeNow } from "../../../lists/removals.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import type { Table } from "../table.svelte";
  import type { Rematch } from "./rematch.svelte";

  /** `children` are further buttons. */
  const { table, rematch, children }: { table: Table; rematch: Rematch; children: Snippet } =
    $props();
  const { view, seating } = $derived(table);
  const next = $derived(view.rematch?.table);
  const isMember = $derived(view.keys !== null);
  const asker = $derived(view.rematch?.by);
  const isOwn = $derived(Boolean(asker && seating.isHere(asker)));
  const decliner = $derived(view.rematch_declined_by);
  const { stage } = $derived(rematch);
  /** The version that names the table to go to. */
  let wanted = $state(Number.POSITIVE_INFINITY);
  let refusal: Refusal | undefined = $state.raw();

  $effect(() => {
    if (next && view.version >= wanted) redirect(tableLink(next, isMember ? undefined : table.key));
  });

  async function goOn(): Promise<void> {
    if (!isMember) {
      wanted = view.version;
      return;
    }
    // Asking again is harmless, and makes a new table if the last has been deleted.
    const reply = await table.request({ type: "rematch" });
    if (reply.type === "done") wanted = reply.version;
    else refusal = reply.refusal;
  }

  async function turnDown(): Promise<void> {
    if (next) refusal = await removeNow(next);
  }

  function label(): string {
    if (!isMember) return "watch-next";
    return stage === "begun" || (stage && isOwn) ? "next-game" : "play-again";
  }
</script>

{#if stage === "offered" && asker && !isOwn}
  <p class="wanted" role="alert">{t("rematch-wanted", { name: seating.personally(asker) })}</p>
{:else if decliner && !seating.isHere(decliner)}
  <p role="alert">{t("rematch-declined", { name: seating.personally(decliner) })}</p>
{/if}
<Problem {refusal} />
<div class="button-row">
  {#if isMember || next}
    <button type="button" class="button primary" data-first onclick={goOn}>
      <Icon name="play" />{t(label())}
    </button>
  {/if}
  {#if stage === "offered"}
    <button type="button" class="button" onclick={turnDown}>
      {t(isOwn ? "rematch-withdraw" : "rematch-decline")}
    </button>
  {/if}
  {@render children()}
</div>

<style>
  .wanted {
    color: var(--accent);
    font-weight: 600;
  }
</style>
