<!-- What an organiser does to run a contest. -->
<script lang="ts">
  import type { ContestView, GatheringCommand } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { serverTime } from "../../../net/server-time.svelte";
  import Confirm from "../../../ui/Confirm.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import { type Group, Orders } from "../group.svelte";
  import { hasField } from "./words";

  const { group, contest }: { group: Group; contest: ContestView } = $props();
  const { stage, paused, plan } = $derived(contest);
  const orders = new Orders(() => group);
  const round = $derived(contest.round?.round ?? 0);
  const minutes = $derived(Math.max(1, Math.round(contest.estimate_seconds / 60)));
  const taken = $derived(
    Math.max(0, Math.floor((serverTime() - (contest.round?.began_at ?? 0)) / 60_000)),
  );
  const mayEnter = $derived(plan.format.kind !== "knock-out" || stage === "ready");
  /** Those who are here, but sitting out though nobody chose that for them. */
  const idle = $derived.by(() => {
    const others = [...contest.entered, ...contest.withdrawn];
    return group.members.filter((it) => it.here && !it.organiser && !others.includes(it.member));
  });
  /** The command is fixed when it is asked about, so that it cannot fall on a later round. */
  let asking: { key: string; command: GatheringCommand } | undefined = $state.raw();

  function carryOut(): void {
    if (asking) void orders.give(asking.command);
    asking = undefined;
  }
</script>

{#snippet question(key: string, command: GatheringCommand)}
  <button type="button" class="button" onclick={() => (asking = { key, command })}>{t(key)}</button>
{/snippet}

<p>
  {t("contest-estimate", { minutes })}
  {#if stage === "playing"}
    {t("contest-taken", { minutes: taken })}
  {/if}
</p>
<div class="button-row">
  {#if stage === "ready" || (stage === "break" && hasField(contest))}
    <button
      type="button"
      class="button primary"
      onclick={() => orders.give({ type: "start-round", round: round + 1 })}
    >
      <Icon name="play" />{t("contest-start", { round: round + 1 })}
    </button>
  {/if}
  {#if paused || stage === "playing" || contest.next_round_at !== null}
    <button
      type="button"
      class={["button", { primary: paused && stage === "playing" }]}
      onclick={() => orders.give({ type: "pause", paused: !paused })}
    >
      <Icon name={paused ? "play" : "pause"} />{t(paused ? "contest-resume" : "contest-pause")}
    </button>
  {/if}
  {#if stage === "playing"}
    {@render question("contest-end-round", { type: "end-round", round })}
  {:else if stage === "break"}
    {@render question("contest-finish", { type: "finish" })}
  {/if}
  {#if idle.length > 0 && mayEnter}
    <button
      type="button"
      class="button"
      onclick={() => orders.give({ type: "enter", members: idle.map(({ member }) => member) })}
    >
      {t("contest-enter-idle", { count: idle.length })}
    </button>
  {/if}
</div>
{#if stage === "ready" && contest.partners}
  <p class="soft">{t("partner-hint")}</p>
{/if}
<Problem refusal={orders.refusal} />

{#if asking}
  <Confirm
    title={t(asking.key)}
    about={t(`${asking.key}-about`)}
    act={carryOut}
    onclose={() => (asking = undefined)}
  />
{/if}
