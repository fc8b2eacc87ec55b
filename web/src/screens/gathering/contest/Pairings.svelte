<!-- One round's pairings and results. An organiser taps one to put it right. -->
<script lang="ts">
  import { moduleFor } from "../../../games";
  import type { ContestView, PairingView, RoundView, Verdict } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import Choice from "../../../ui/Choice.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import { type Group, Orders } from "../group.svelte";

  const SCORES: Record<Verdict, [string, string]> = {
    first: ["1", "0"],
    second: ["0", "1"],
    draw: ["½", "½"],
    neither: ["0", "0"],
  };

  const { group, contest, latest }: { group: Group; contest: ContestView; latest: RoundView } =
    $props();
  const orders = new Orders(() => group);
  const isKnockOut = $derived(contest.plan.format.kind === "knock-out");
  /** An earlier round, while one is being looked at. */
  let earlier: RoundView | undefined = $state.raw();
  const { round, pairings } = $derived(earlier ?? latest);
  let ruling: { round: number; board: number; sides: PairingView["sides"] } | undefined =
    $state.raw();

  async function show(wanted: number): Promise<void> {
    const reply =
      wanted < latest.round
        ? await group.gathering.ask({ type: "round", round: wanted })
        : undefined;
    if (reply?.type === "refused") orders.refusal = reply.refusal;
    else earlier = reply;
  }

  async function rule(verdict: Verdict): Promise<void> {
    if (!ruling) return;
    const { round, board } = ruling;
    if (!(await orders.give({ type: "rule", round, board, verdict }))) return;
    ruling = undefined;
    if (earlier) await show(earlier.round);
  }

  function notes({ games, conceded, ruled, verdict, bye }: PairingView): string {
    const tallies = moduleFor(contest.plan.game).hasThrows || conceded || ruled ? [] : games;
    return [
      ...tallies.map((tally) => tally.join("–")),
      conceded && t("pairing-conceded"),
      ruled && t("pairing-ruled"),
      !verdict && !bye && t("pairing-playing"),
    ]
      .filter(Boolean)
      .join(" · ");
  }
</script>

{#snippet face(pairing: PairingView, board: number)}
  {const { sides, bye, verdict } = $derived(pairing)}
  <span class="soft number">{board}</span>
  <span class="column lines">
    {#each sides as side, at (at)}
      <span class={["line", { won: verdict && SCORES[verdict][at] === "1" }]}>
        <bdi>{at === 1 && bye ? t("odd-bye") : group.side(side)}</bdi>
        <span>{verdict && !bye ? SCORES[verdict][at] : ""}</span>
      </span>
    {/each}
    <span class="soft notes">{notes(pairing)}</span>
  </span>
{/snippet}

{#if latest.round > 1}
  <Choice
    legend={t("pairings-round")}
    values={Array.from({ length: latest.round }, (_, index) => String(index + 1))}
    value={String(round)}
    label={String}
    onchange={(wanted) => show(Number(wanted))}
  />
{/if}
{#if group.isOrganiser}
  <p class="soft">{t("pairings-hint")}</p>
{/if}
<ol>
  {#each pairings as pairing, index (index)}
    <li class="column">
      {#if group.isOrganiser && !pairing.bye}
        <button
          type="button"
          class="button pairing"
          onclick={() =>
            ([ruling, orders.refusal] = [
              { round, board: index + 1, sides: pairing.sides },
              undefined,
            ])}
        >
          {@render face(pairing, index + 1)}
        </button>
      {:else}
        <p class="pairing">{@render face(pairing, index + 1)}</p>
      {/if}
    </li>
  {/each}
</ol>

{#if ruling}
  {const [first, second] = $derived(ruling.sides.map((side) => ({ name: group.side(side) })))}
  <Dialog title={t("ruling-title")} onclose={() => (ruling = undefined)}>
    <p>{t("ruling-about", { round: ruling.round, board: ruling.board })}</p>
    <button type="button" class="button" onclick={() => rule("first")}>
      {t("ruling-wins", first)}
    </button>
    <button type="button" class="button" onclick={() => rule("second")}>
      {t("ruling-wins", second)}
    </button>
    {#if !isKnockOut}
      <button type="button" class="button" onclick={() => rule("draw")}>{t("result-draw")}</button>
    {/if}
    <button type="button" class="button" onclick={() => rule("neither")}>
      {t("ruling-neither")}
    </button>
    <Problem refusal={orders.refusal} />
  </Dialog>
{:else}
  <Problem refusal={orders.refusal} />
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: 0.4rem;
  }

  li .pairing {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.35rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    font-weight: 400;
    line-height: 1.25;
    text-align: start;
  }

  .number,
  .notes {
    font-size: 0.875rem;
  }

  .lines {
    flex: 1;
  }

  .line {
    display: flex;
    gap: 0.4rem;
    justify-content: space-between;
  }

  bdi {
    min-width: 0;
  }

  .won {
    font-weight: 600;
  }
</style>
