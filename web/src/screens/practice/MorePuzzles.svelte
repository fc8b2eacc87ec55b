<!-- A puzzle under any way of playing, at the grade that suits the player or at another. -->
<script lang="ts">
  import { goTo } from "../../browser/visits.svelte";
  import type { Grade } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Practice } from "../../net/practice";
  import WayPicker from "../../setup/WayPicker.svelte";
  import { firstWay } from "../../setup/ways";
  import Problem from "../../ui/Problem.svelte";
  import { Finder, gradeFor } from "./finder.svelte";

  const GRADES: Grade[] = ["easy", "medium", "hard"];

  const { practice }: { practice: Practice } = $props();
  const finder = new Finder(goTo);
  let chosen = $state.raw(firstWay());
  const suited = $derived(gradeFor(practice, chosen.game));
</script>

<section class="card" aria-labelledby="more-puzzles">
  <h2 id="more-puzzles">{t("puzzle-more")}</h2>
  <WayPicker {chosen} onchange={(changed) => (chosen = changed)} />
  <p class="soft">{t("puzzle-suited", { grade: t(`grade-${suited}`) })}</p>
  <div class="button-row">
    {#each GRADES as grade (grade)}
      <button
        type="button"
        class={["button small", { primary: grade === suited }]}
        aria-disabled={finder.isFinding}
        onclick={() => finder.find(chosen, grade)}
      >
        {t(`grade-${grade}`)}
      </button>
    {/each}
  </div>
  {#if practice.puzzles_solved > 0}
    <p class="soft">{t("puzzles-solved", { count: practice.puzzles_solved })}</p>
  {/if}
  <Problem refusal={finder.refusal} />
</section>
