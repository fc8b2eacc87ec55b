<!-- Positions to work on: the player's own mistakes, and puzzles. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Medallion from "../../art/Medallion.svelte";
  import { DRILL_LINK, LEARN_LINK, PRACTICE_LINK } from "../../browser/links";
  import { redirect } from "../../browser/visits.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { onNewDay, today } from "../../net/practice";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import MorePuzzles from "./MorePuzzles.svelte";
  import Reviewing from "./Reviewing.svelte";
  import { Survey } from "./survey.svelte";

  const survey = new Survey();
  const { practice } = $derived(survey);

  onMount(() => onNewDay(() => redirect(PRACTICE_LINK)));
</script>

<Page title={t("practice")} back={LEARN_LINK} wide>
  <Problem refusal={survey.refusal} />
  {#if practice}
    {const { drills } = $derived(practice)}
    <div class="spread">
      <section class="card" aria-labelledby="drills">
        <h2 id="drills">{t("drills")}</h2>
        <div class="about">
          <Medallion level="strong" mood={drills.due > 0 ? undefined : "glad"} />
          <p class="soft">{t("drills-about")}</p>
        </div>
        {#if drills.due > 0}
          <a class="button primary large" href={DRILL_LINK}
            >{t("drills-due", { count: drills.due })}</a
          >
        {:else if drills.next_day !== null}
          <p>{t("drills-later", { days: drills.next_day - today() })}</p>
        {:else}
          <p>{t("drills-none")}</p>
        {/if}
        <Reviewing {practice} />
      </section>
      <MorePuzzles {practice} />
    </div>
  {/if}
</Page>

<style>
  .about {
    display: flex;
    gap: 0.9rem;
    align-items: center;
    --portrait: clamp(3.5rem, 16vw, 6rem);
  }

  .about p {
    min-width: 0;
  }
</style>
