<!-- The player's own mistakes that are due, one after another. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { DRILL_LINK, PRACTICE_LINK } from "../../browser/links";
  import { goBackTo, redirect } from "../../browser/visits.svelte";
  import type { DueDrill, PracticeAction, Refusal, Try } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { practise } from "../../net/practice";
  import { nameOf } from "../../setup/ways";
  import Unopened from "../../ui/Unopened.svelte";
  import SolvingScreen from "./SolvingScreen.svelte";
  import { Solving } from "./solving.svelte";

  const leaving = new AbortController();
  let drill: DueDrill | undefined = $state.raw();
  let solving: Solving | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  let due = $state(0);
  /** Only the day's first try decides when a drill comes back. */
  let firstTry: boolean | undefined = $state();

  onMount(() => {
    void open();
    return () => leaving.abort();
  });

  async function note(action: PracticeAction): Promise<DueDrill | null> {
    const reply = await practise(action);
    refusal = reply.type === "refused" ? reply.refusal : undefined;
    if (reply.type === "refused") return null;
    due = reply.drills.due;
    return reply.drills.first;
  }

  async function open(): Promise<void> {
    drill = (await note({ type: "read" })) ?? undefined;
    if (refusal || leaving.signal.aborted) return;
    if (!drill) return goBackTo(PRACTICE_LINK);
    const { game, rules, position } = drill;
    const reply = await link.request(
      { type: "puzzle", pick: { by: "drill", game, rules, position } },
      leaving,
    );
    if (reply.type === "refused") {
      refusal = reply.refusal;
      return;
    }
    solving = await Solving.open(game, reply.puzzle, (spot, solved) => {
      firstTry ??= solved;
      void note({ type: "drilled", drill: spot, solved });
    });
  }

  async function drop({ game, rules, position }: DueDrill): Promise<void> {
    await note({ type: "drop-drill", drill: { game, rules, position } });
    if (!refusal) redirect(DRILL_LINK);
  }

  function verdictOn({ board, start, puzzle }: Solving, tried: Try): string {
    const { kind, values } = board.module;
    const loss = Number(values.amount((puzzle.tries[0]?.worth ?? 0) - tried.worth, 1));
    const cost = t("drill-costs", { cost: t(`cost-${kind}`, { cost: loss }) });
    const score = tried.solves ? values.worth(start, tried) : cost;
    return t("score-of", { name: values.actionName(tried.action), score });
  }
</script>

{#if solving && drill}
  {const opened = $derived(solving)}
  {const { board, tried } = $derived(solving)}
  {const { actionName } = $derived(board.module.values)}
  {const it = $derived(drill)}
  {const hasNext = $derived(firstTry !== undefined && due > 0)}
  <SolvingScreen
    {solving}
    title={t("drill")}
    back={PRACTICE_LINK}
    heading={t("drill-heading")}
    ask={t("drill-ask", { move: actionName(it.played) })}
    verdict={(each) => verdictOn(opened, each)}
    note={tried ? t(firstTry ? "drill-later" : "drill-sooner") : nameOf(board.module, it.rules)}
    {refusal}
    onward={{
      label: t(hasNext ? "drill-next" : "drill-stop"),
      go: () => (hasNext ? redirect(DRILL_LINK) : goBackTo(PRACTICE_LINK)),
    }}
  >
    <button type="button" class="button" onclick={() => drop(it)}>{t("drill-drop")}</button>
  </SolvingScreen>
{:else}
  <Unopened {refusal} />
{/if}
