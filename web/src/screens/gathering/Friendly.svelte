<!-- Games outside any contest: being found one, and those that the player has here. -->
<script lang="ts">
  import { rulesLink } from "../../browser/links";
  import { moduleFor } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import { isRemoved } from "../../lists/removals.svelte";
  import WaitingCard from "../../lists/WaitingCard.svelte";
  import { Overview } from "../../net/overview.svelte";
  import { nameOf } from "../../setup/ways";
  import Problem from "../../ui/Problem.svelte";
  import { type Group, Orders } from "./group.svelte";

  const { group }: { group: Group } = $props();
  const { view, own, gathering } = $derived(group);
  const [orders, overview] = [new Orders(() => group), new Overview()];
  const isSeeking = $derived(view.seeker === own.member);
  const tables = $derived(
    overview.tables.filter(
      ({ table, view }) => view.gathering === gathering.id && !view.refereed && !isRemoved(table),
    ),
  );
</script>

{#if !gathering.summons?.leg}
  <section class="card">
    <h2>{t("friendly")}</h2>
    {#if tables.length > 0}
      <ul class="column">
        {#each tables as listed (listed.table)}
          <WaitingCard table={listed.table} view={listed.view} />
        {/each}
      </ul>
    {/if}
    <p role="status">
      {#if isSeeking}
        {t("seeking")}
      {:else if view.seeker !== null}
        {t("seeker", { name: group.name(view.seeker) })}
      {:else}
        {t("friendly-about")}
      {/if}
    </p>
    <div class="button-row">
      <button
        type="button"
        class={["button", { primary: !isSeeking && !group.running && !group.isOrganiser }]}
        onclick={() => orders.give({ type: "seek", seeking: !isSeeking })}
      >
        {t(isSeeking ? "seek-stop" : "seek")}
      </button>
      <a class="button" href={rulesLink(view.game, view.rules)}>
        {t("gathering-rules", { way: nameOf(moduleFor(view.game), view.rules) })}
      </a>
    </div>
    <Problem refusal={orders.refusal} />
  </section>
{/if}

<style>
  ul {
    gap: 0.5rem;
  }
</style>
