<!-- Each throw that can fall, to be chosen or copied from real cowries. -->
<script lang="ts">
  import type { Action } from "../../board/controller.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { StudyBoard } from "../../study/study.svelte";

  const { board }: { board: StudyBoard } = $props();
</script>

{#snippet choice(label: string | undefined, action: Action)}
  <button
    type="button"
    class="button small"
    aria-disabled={!board.canAct}
    data-taps="brisk"
    onclick={() => board.canAct && board.act(action)}
  >
    {label}
  </button>
{/snippet}

<fieldset aria-label={t("analysis-throw")}>
  {#each board.game.legal as action (action)}
    {@render choice(board.module.values.throwName?.(action), { type: "play", action })}
  {/each}
  {@render choice(t("throw"), { type: "throw" })}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.3rem;
    min-height: clamp(5.85rem, 12vmax, 7.5rem);
  }

  button:last-child {
    grid-column: -3 / -1;
  }
</style>
