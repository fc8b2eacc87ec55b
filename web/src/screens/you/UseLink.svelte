<!-- What a link to a player leads to. Only a tap uses it up. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Medallion from "../../art/Medallion.svelte";
  import { HOME_LINK } from "../../browser/links";
  import { redirect } from "../../browser/visits.svelte";
  import type { LinkOwner, Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { player } from "../../net/player.svelte";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Unopened from "../../ui/Unopened.svelte";

  const { key }: { key: string } = $props();
  let owner: LinkOwner | null = $state.raw(null);
  let refusal: Refusal | undefined = $state.raw();

  onMount(async () => {
    const reply = await player.act({ type: "read-link", key });
    if (reply.type === "player") owner = reply.owner;
    else refusal = reply.refusal;
  });

  async function use(): Promise<void> {
    const reply = await player.act({ type: "use-link", key });
    if (reply.type === "refused") refusal = reply.refusal;
    else redirect(HOME_LINK);
  }
</script>

{#if owner}
  <Page title={t("link-title")}>
    <section class="card">
      <Medallion emblem={owner.emblem ?? undefined} />
      <div>
        <h2><bdi>{owner.name ?? t("link-unnamed")}</bdi></h2>
      </div>
      {#if owner.here}
        <p>{t("link-is-own")}</p>
        <a class="button primary" href={HOME_LINK}>{t("all-games")}</a>
      {:else}
        <p>{t("link-about")}</p>
        <p class="problem">{t("link-warning")}</p>
        <button type="button" class="button primary" onclick={use}>{t("link-use")}</button>
        <a class="button" href={HOME_LINK}>{t("link-refuse")}</a>
      {/if}
      <Problem {refusal} />
    </section>
    <LanguagePicker />
  </Page>
{:else}
  <Unopened {refusal} />
{/if}

<style>
  section {
    --portrait: 5rem;
    text-align: center;
  }

  section > :global(:first-child) {
    justify-self: center;
  }
</style>
