<!-- The gathering's menu: leaving it, and for an organiser its name, rules, door and link. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { HOME_LINK } from "../../browser/links";
  import { isTooLong } from "../../browser/names";
  import { redirect } from "../../browser/visits.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import NameField from "../../profile/NameField.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon, { type IconName } from "../../ui/Icon.svelte";
  import { bringIntoView } from "../../ui/input";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { type Group, Orders } from "./group.svelte";
  import RulesChoice from "./RulesChoice.svelte";

  const { group, onclose }: { group: Group; onclose: () => void } = $props();
  const { view } = $derived(group);
  const orders = new Orders(() => group);
  let title = $state(untrack(() => view.title));
  let chosen = $state.raw(untrack(() => ({ game: view.game, rules: view.rules })));
  let asking: "leave" | "delete" | "change-link" | undefined = $state();

  async function change(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!isTooLong(title) && (await orders.give({ type: "change", title, ...chosen }))) onclose();
  }

  async function carryOut(type: NonNullable<typeof asking>): Promise<void> {
    asking = undefined;
    if (!(await orders.give({ type }))) return;
    if (type === "change-link") onclose();
    else redirect(HOME_LINK);
  }
</script>

{#snippet question(icon: IconName, type: NonNullable<typeof asking>)}
  <button type="button" class="button row" onclick={() => (asking = type)}>
    <Icon name={icon} />{t(`gathering-${type}`)}
  </button>
{/snippet}

{#if asking}
  {const type = $derived(asking)}
  <Confirm
    title={t(`gathering-${type}`)}
    about={t(`gathering-${type}-about`)}
    act={() => carryOut(type)}
    onclose={() => (asking = undefined)}
  />
{:else}
  <Dialog title={t(group.isOrganiser ? "organise" : "menu")} {onclose}>
    <Problem refusal={orders.refusal} {@attach bringIntoView} />
    {#if group.isOrganiser}
      <Choice
        legend={t("door")}
        values={["open", "closed"]}
        value={view.open ? "open" : "closed"}
        label={(state) => t(`door-${state}`)}
        hint={t("door-hint")}
        onchange={(state) => orders.give({ type: "door", open: state === "open" })}
      />
      {#each Object.entries(group.own.removed) as [member, name] (member)}
        <button
          type="button"
          class="button"
          onclick={() => orders.give({ type: "readmit", member: Number(member) })}
        >
          {t("member-readmit", { name: name ?? t("name-someone") })}
        </button>
      {/each}
      <form class="spaced" onsubmit={change}>
        <NameField bind:name={title} label={t("gathering-title")} required />
        <RulesChoice bind:chosen />
        <button type="submit" class="button">{t("gathering-save")}</button>
      </form>
    {/if}
    <div class="column">
      {#if group.isOrganiser}
        {@render question("replay", "change-link")}
        {@render question("bin", "delete")}
      {/if}
      {@render question("back", "leave")}
    </div>
    <LanguagePicker />
  </Dialog>
{/if}
