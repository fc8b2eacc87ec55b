<!-- A gathering's own page, for its members. -->
<script lang="ts">
  import { planLink, tableLink, wallLink, YOU_LINK } from "../../browser/links";
  import { t } from "../../i18n/i18n.svelte";
  import Share from "../../sharing/Share.svelte";
  import { staysAwake } from "../../ui/awake.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import ContestCard from "./contest/ContestCard.svelte";
  import Earlier from "./contest/Earlier.svelte";
  import Friendly from "./Friendly.svelte";
  import type { Group } from "./group.svelte";
  import Members from "./Members.svelte";
  import Organising from "./Organising.svelte";

  /** After this long, a finished contest gives up the top of the page. */
  const NEWS_MS = 6 * 60 * 60 * 1000;

  const { group }: { group: Group } = $props();
  const { view, gathering, isOrganiser } = $derived(group);
  const isContestNews = $derived((view.contest?.finished_at ?? Date.now()) > Date.now() - NEWS_MS);
  let isOrganising = $state(false);

  // A phone that has gone to sleep cannot be taken to its table.
  staysAwake(() => group.running?.entered.includes(group.own.member ?? -1) ?? false);
</script>

{#snippet invitation()}
  {#if view.ticket && view.open}
    <section class="card">
      <h2>{t("gathering-invite")}</h2>
      <Share
        url={group.url(view.ticket.key)}
        message={t("gathering-message", { title: view.title })}
        code={view.ticket.code}
      />
    </section>
  {:else}
    <p class="card">{t("door-is-closed")}</p>
  {/if}
{/snippet}

<Page title={view.title} back={YOU_LINK} wide>
  <div class="spread">
    <div class="spaced">
      {#if gathering.summons}
        <a class="button primary summons" href={tableLink(gathering.summons.table)}>
          <Icon name="play" />{t("to-your-game")}
        </a>
      {/if}
      <nav class="button-row">
        {#if isOrganiser && !group.running}
          <a class="button primary" href={planLink(gathering.id)}
            ><Icon name="flag" />{t("contest-plan")}</a
          >
        {/if}
        <a class="button" href={wallLink(gathering.id)}><Icon name="wall" />{t("wall")}</a>
        <button type="button" class="button" onclick={() => (isOrganising = true)}>
          <Icon name="dials" />{t(isOrganiser ? "organise" : "menu")}
        </button>
      </nav>
      {#if view.contest && isContestNews}
        <ContestCard {group} contest={view.contest} />
      {/if}
      {#if group.members.length > 1}
        <Friendly {group} />
      {:else}
        {@render invitation()}
      {/if}
      {#if view.contest && !isContestNews}
        <ContestCard {group} contest={view.contest} />
      {/if}
    </div>
    <div class="spaced">
      <Members {group} />
      {#if group.members.length > 1}
        {@render invitation()}
      {/if}
      <Earlier {group} />
    </div>
  </div>
</Page>

{#if isOrganising}
  <Organising {group} onclose={() => (isOrganising = false)} />
{/if}

<style>
  .summons {
    min-height: 4rem;
    font-size: 1.3rem;
  }
</style>
