<!-- Challenging one member, and everything that an organiser can do for them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { tableLink } from "../../browser/links";
  import { isTooLong, shortName } from "../../browser/names";
  import { goTo } from "../../browser/visits.svelte";
  import { moduleFor } from "../../games";
  import type { GatheringCommand, MemberView, Ticket } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import NameField from "../../profile/NameField.svelte";
  import { titleOf } from "../../setup/ways";
  import Share from "../../sharing/Share.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon, { type IconName } from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { type Group, Orders } from "./group.svelte";

  const {
    group,
    member: person,
    onclose,
  }: { group: Group; member: MemberView; onclose: () => void } = $props();
  const { view, running } = $derived(group);
  const member = untrack(() => person.member);
  const orders = new Orders(() => group);
  const isSelf = $derived(member === group.own.member);
  const isOffered = $derived(group.own.offered.includes(member));
  const who = $derived({ name: group.name(member) });
  let name = $state(untrack(() => person.name ?? ""));
  let offer: Ticket | undefined = $state.raw();
  let page: "place" | "partner" | "remove" | "withdraw" | "appoint" | undefined = $state();

  // The offer goes when the other device takes it up.
  let wasOffered = false;
  $effect(() => {
    if (wasOffered && !isOffered && page === "place") onclose();
    wasOffered = isOffered;
  });

  async function order(command: GatheringCommand): Promise<void> {
    page = undefined;
    if (await orders.give(command)) onclose();
  }

  async function challenge(): Promise<void> {
    const reply = await group.gathering.ask({ type: "challenge", member });
    if (reply.type === "created") goTo(tableLink(reply.table));
    else orders.refusal = reply.refusal;
  }

  async function offerPlace(): Promise<void> {
    const command = { type: "offer-place", member, offered: true } as const;
    const reply = await group.gathering.ask({ type: "command", command });
    if (reply.type === "refused") orders.refusal = reply.refusal;
    else [offer, page] = [reply.ticket, "place"];
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    if (!isTooLong(name)) void order({ type: "rename", member, name });
  }
</script>

{#snippet action(icon: IconName, label: string, act: () => unknown)}
  <button type="button" class="button row" onclick={act}><Icon name={icon} />{label}</button>
{/snippet}

{#snippet confirmed(key: string, command: GatheringCommand)}
  <Confirm
    title={t(key)}
    about={t(`${key}-about`, who)}
    act={() => order(command)}
    onclose={() => (page = undefined)}
  />
{/snippet}

{#if page === "place" && offer}
  <Dialog title={t("place-offer")} {onclose}>
    <p>{t("place-offer-about", who)}</p>
    <Share url={group.url(offer.key)} message={view.title} code={offer.code} />
    {@render action("close", t("cancel-link"), () =>
      order({ type: "offer-place", member, offered: false }),
    )}
  </Dialog>
{:else if page === "partner"}
  <Dialog title={t("partner-choose")} {onclose}>
    <div class="column">
      {#each running?.entered.filter((other) => other !== member) ?? [] as other (other)}
        {@render action("person", group.name(other), () =>
          order({ type: "partner", members: [member, other] }),
        )}
      {/each}
    </div>
  </Dialog>
{:else if page === "remove"}
  {@render confirmed("member-remove", { type: "remove", member })}
{:else if page === "withdraw"}
  {@render confirmed("member-withdraw", { type: "withdraw", member })}
{:else if page === "appoint"}
  {@render confirmed("appoint", { type: "appoint", member, organiser: true })}
{:else}
  <Dialog title={shortName(who.name)} {onclose}>
    {#if !isSelf && !person.left}
      <button type="button" class="button primary" data-first onclick={challenge}>
        {t("challenge-to", { game: titleOf(moduleFor(view.game), view.rules) })}
      </button>
    {:else if !group.isOrganiser}
      <p>{t("member-self")}</p>
    {/if}
    <Problem refusal={orders.refusal} />
    {#if group.isOrganiser}
      <form class="column" onsubmit={rename}>
        <NameField bind:name label={t("member-name")} required />
        <button type="submit" class="button">{t("member-rename")}</button>
      </form>
    {/if}
    {#if group.isOrganiser && !person.left}
      <div class="column">
        {#if running?.entered.includes(member)}
          {#if running.partners && running.stage === "ready"}
            {@render action("people", t("partner-choose"), () => (page = "partner"))}
          {/if}
          {@render action("pause", t("member-withdraw"), () => (page = "withdraw"))}
        {:else if running}
          {@render action("play", t("member-enter"), () =>
            order({ type: "enter", members: [member] }),
          )}
        {/if}
        {@render action("send", t("place-offer"), offerPlace)}
        {#if person.organiser}
          {@render action("undo", t("unappoint"), () =>
            order({ type: "appoint", member, organiser: false }),
          )}
        {:else}
          {@render action("flag", t("appoint"), () => (page = "appoint"))}
        {/if}
        {#if !isSelf}
          {@render action("bin", t("member-remove"), () => (page = "remove"))}
        {/if}
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  form {
    gap: 0.5rem;
  }
</style>
