<!-- A puzzle under any way of playing, at the grade that suits the player or at another. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Grade } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Practice } from "../../net/practice";
  import WayPicker, { type Chosen } from "../../setup/WayPicker.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { type Finder, gradeFor } from "./finder.svelte";

  interface Props {
    finder: Finder;
    chosen: Chosen;
    practice: Practice | undefined;
    children?: Snippet;
  }

  const GRADES: Grade[] = ["easy", "medium", "hard"];

  let { finder, chosen, practice, children }: Props = $props();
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
    {@render children?.()}
  </div>
  <Problem refusal={finder.refusal} />
</section>
