<!-- What the player has built up: the streak, the drills that are due, and their progress. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { DRILL_LINK, PRACTICE_LINK } from "../../browser/links";
  import { redirect } from "../../browser/visits.svelte";
  import { loadGame } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import { onNewDay, practise, today } from "../../net/practice";
  import { firstWay } from "../../setup/ways";
  import DailyLink from "../../study/DailyLink.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { Finder } from "./finder.svelte";
  import MorePuzzles from "./MorePuzzles.svelte";
  import ProgressCard from "./ProgressCard.svelte";
  import { Survey } from "./survey.svelte";

  const leaving = new AbortController();
  const [survey, finder, chosen] = [new Survey(), new Finder(leaving.signal), firstWay()];
  const { practice } = $derived(survey);
  let clearing = $state(false);

  onMount(() => {
    void survey.follow(leaving.signal);
    return () => leaving.abort();
  });

  onMount(() => onNewDay(() => redirect(PRACTICE_LINK)));

  async function clear(): Promise<void> {
    clearing = false;
    const reply = await practise({ type: "clear" });
    if (reply.type === "refused") survey.refusal = reply.refusal;
    else if (!leaving.signal.aborted) redirect(PRACTICE_LINK);
  }
</script>

<Page title={t("practice")}>
  <Problem refusal={survey.refusal} />
  {#if practice}
    {const { drills, progress, unreviewed } = $derived(practice)}
    <DailyLink {practice} />
    <section class="card" aria-labelledby="drills">
      <h2 id="drills">{t("drills")}</h2>
      <p class="soft">{t("drills-about")}</p>
      {#if drills.due > 0}
        <a class="button primary" href={DRILL_LINK}>{t("drills-due", { count: drills.due })}</a>
      {:else if drills.next_day !== null}
        <p>{t("drills-later", { days: drills.next_day - today() })}</p>
      {:else}
        <p>{t("drills-none")}</p>
      {/if}
    </section>
    <p class="soft" role="status">
      {unreviewed ? t("progress-reviewing", { count: unreviewed.count }) : ""}
    </p>
    {#each progress as way (`${way.game} ${way.rules}`)}
      {const game = $derived(way.game)}
      {#await loadGame(game) then module}
        <ProgressCard {module} progress={way} />
      {/await}
    {:else}
      <section class="card" aria-labelledby="progress">
        <h2 id="progress">{t("progress")}</h2>
        <p>{t("progress-none")}</p>
      </section>
    {/each}
    <MorePuzzles {finder} {chosen} {practice} />
    <p class="soft">{t("puzzles-solved", { count: practice.puzzles_solved })}</p>
  {/if}
  {#if practice || survey.refusal}
    <button type="button" class="button quiet" onclick={() => (clearing = true)}>
      {t("practice-clear")}
    </button>
  {/if}
</Page>
{#if clearing}
  <Confirm
    title={t("practice-clear")}
    about={t("practice-clear-about")}
    act={clear}
    onclose={() => (clearing = false)}
  />
{/if}

<style>
  p:empty {
    margin-top: -0.9rem;
  }
</style>
