<!-- How far the player has come in each game, as a picture and a sentence. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { PROGRESS_LINK, YOU_LINK } from "../../browser/links";
  import { redirect, visit } from "../../browser/visits.svelte";
  import { GAMES } from "../../games";
  import type { LevelScore } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { practise } from "../../net/practice";
  import { forgetLessons } from "../../study/lessons-done";
  import Confirm from "../../ui/Confirm.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import ProgressCard from "./ProgressCard.svelte";
  import Reviewing from "./Reviewing.svelte";
  import { Survey } from "./survey.svelte";

  const survey = new Survey();
  const { practice } = $derived(survey);
  let scores: LevelScore[] | undefined = $state.raw();
  let clearing = $state(false);

  onMount(async () => {
    const reply = await link.request({ type: "finished", skip: 0 });
    if (reply.type === "finished") scores = reply.scores;
    else survey.refusal = reply.refusal;
  });

  async function clear(): Promise<void> {
    clearing = false;
    const askedAt = visit();
    const reply = await practise({ type: "clear" });
    if (reply.type === "refused") {
      survey.refusal = reply.refusal;
      return;
    }
    forgetLessons();
    if (visit() === askedAt) redirect(PROGRESS_LINK);
  }
</script>

<Page title={t("progress")} back={YOU_LINK} wide>
  <Problem refusal={survey.refusal} />
  {#if scores}
    <div class="spread">
      {#each GAMES as module (module.kind)}
        <ProgressCard
          {module}
          scores={scores.filter(({ game }) => game === module.kind)}
          ways={practice?.progress.filter(({ game }) => game === module.kind) ?? []}
        />
      {/each}
    </div>
    <p class="soft">{t("score-counts")}</p>
  {/if}
  {#if practice}
    <Reviewing {practice} />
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
  p {
    font-size: 0.95rem;
    text-align: center;
  }
</style>
