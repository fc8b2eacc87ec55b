<!-- Where the player stands in the contest, and the way in or out of it. -->
<script lang="ts">
  import type { ContestView } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { pairingResult } from "../../../lists/decided";
  import Confirm from "../../../ui/Confirm.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import { type Group, Orders } from "../group.svelte";

  const { group, contest }: { group: Group; contest: ContestView } = $props();
  const orders = new Orders(() => group);
  const member = $derived(group.own.member ?? -1);
  const isEntered = $derived(contest.entered.includes(member));
  const standing = $derived(contest.standings.find(({ members }) => members.includes(member)));
  const pairing = $derived(
    contest.round?.pairings.find(({ sides }) => sides.flat().includes(member)),
  );
  const isTooLate = $derived(
    contest.plan.format.kind === "knock-out" && contest.round !== null && !pairing,
  );
  const hasPartner = $derived(
    standing?.members.some((other) => other !== member && contest.entered.includes(other)),
  );
  const last = $derived.by(() => {
    const { decided } = group.gathering;
    return decided && pairing?.verdict && !pairing.bye && pairingResult(decided);
  });
  let isAsking = $state(false);

  const words = $derived.by(() => {
    if (isEntered && !standing?.playing) return t("own-knocked-out");
    if (!isEntered)
      return t(
        isTooLate ? "refusal-knock-out-begun" : standing ? "own-withdrawn" : "own-not-entered",
      );
    if (!pairing || contest.stage !== "playing") return t("own-waiting");
    if (pairing.bye) return t("own-bye");
    const opponents = pairing.sides.find((side) => !side.includes(member)) ?? [];
    return pairing.verdict ? t("own-waiting") : t("own-against", { name: group.side(opponents) });
  });

  function withdraw(): void {
    isAsking = false;
    void orders.give({ type: "withdraw", member });
  }
</script>

<!-- An organiser who is not playing enters from the list of people. -->
{#if standing || !group.isOrganiser}
  <div>
    <p role="status">{[last, words].filter(Boolean).join(" ")}</p>
    {#if standing?.playing && isEntered}
      <button type="button" class="button small" onclick={() => (isAsking = true)}>
        {t("withdraw")}
      </button>
    {:else if !isEntered && !isTooLate}
      <button
        type="button"
        class="button primary"
        onclick={() => orders.give({ type: "enter", members: [member] })}
      >
        {t("enter")}
      </button>
    {/if}
  </div>
  <Problem refusal={orders.refusal} />
{/if}

{#if isAsking}
  <Confirm
    title={t("withdraw")}
    about={t(hasPartner ? "withdraw-partner-about" : "withdraw-about")}
    act={withdraw}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    padding: 0.6rem 0.8rem;
    border-radius: 0.8rem;
    background: var(--lit);
  }

  p {
    flex: 1 1 12rem;
    min-width: 0;
    font-weight: 600;
  }
</style>
