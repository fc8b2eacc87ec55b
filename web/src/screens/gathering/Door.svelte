<!-- What a gathering's link leads to, for someone who is not yet in it. Only a tap joins. -->
<script lang="ts">
  import { ownEmblem, rememberEmblem } from "../../board/own-emblem";
  import { gatheringLink, wallLink } from "../../browser/links";
  import { isTooLong, ownName, rememberName } from "../../browser/names";
  import { redirect } from "../../browser/visits.svelte";
  import { moduleFor } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import NameField from "../../profile/NameField.svelte";
  import Entrance from "../../setup/Entrance.svelte";
  import { arrive } from "../../ui/input";
  import Problem from "../../ui/Problem.svelte";
  import { spareEmblem } from "./Face.svelte";
  import { type Group, Orders } from "./group.svelte";

  const { group }: { group: Group } = $props();
  const { view, own, gathering } = $derived(group);
  const orders = new Orders(() => group);
  let name = $state(ownName());

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isTooLong(name)) return;
    const emblem = ownEmblem() ?? spareEmblem(view.members.length);
    if (!(await orders.give({ type: "join", name, emblem }))) return;
    rememberName(name);
    if (emblem) rememberEmblem(emblem);
  }

  function stay(): void {
    gathering.key = undefined;
    redirect(gatheringLink(gathering.id));
  }
</script>

<Entrance title={view.title} game={{ module: moduleFor(view.game), rules: view.rules }}>
  <h1 dir="auto" {@attach arrive}>{view.title}</h1>
  {#if own.place !== null}
    <p>{t("place-about", { name: group.name(own.place) })}</p>
    {#if own.member !== null}
      {const owner = $derived({ name: group.name(own.member) })}
      <p class="problem">{t("place-replaces", owner)}</p>
      <button type="button" class="button primary" onclick={stay}>{t("place-stay", owner)}</button>
    {/if}
    <button
      type="button"
      class={["button", { primary: own.member === null }]}
      onclick={() => orders.give({ type: "take-place", replacing: own.member ?? undefined })}
    >
      {t("place-take", { name: group.name(own.place) })}
    </button>
  {:else if view.open}
    <form class="spaced" onsubmit={join}>
      <NameField bind:name label={t("gathering-your-name")} required />
      <button type="submit" class="button primary large">{t("gathering-join")}</button>
    </form>
  {:else}
    <p>{t("refusal-door-closed")}</p>
  {/if}
  <Problem refusal={orders.refusal} />
  {#if orders.refusal?.code === "name-taken"}
    <p class="soft">{t("place-ask")}</p>
  {/if}
  <a class="button quiet" href={wallLink(gathering.id, gathering.key)}>{t("just-watch")}</a>
</Entrance>

<style>
  h1 {
    font-size: clamp(1.3rem, 7vw, 1.9rem);
  }
</style>
