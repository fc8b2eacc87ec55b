<script lang="ts">
  import Medallion from "../art/Medallion.svelte";
  import { LEVELS } from "../board/seating";
  import { t } from "../i18n/i18n.svelte";
  import Choice from "../ui/Choice.svelte";

  const { level, onchange }: { level: string; onchange: (level: string) => void } = $props();
</script>

<Choice
  legend={t("option-level")}
  values={LEVELS}
  value={level}
  label={(each) => t(`creature-${each}`)}
  hint={t("option-level-hint", { value: level })}
  isUntitled
  {onchange}
>
  {#snippet picture(each)}
    <Medallion level={each} />
    <span class="strength" aria-hidden="true">
      {#each LEVELS.slice(0, LEVELS.indexOf(each) + 1) as step (step)}
        <svg viewBox="-19 -14 38 28" aria-hidden="true"><use href="#cowrie-1" /></svg>
      {/each}
    </span>
  {/snippet}
</Choice>

<style>
  .strength {
    display: flex;
  }

  svg {
    width: 0.85rem;
    rotate: 90deg;
  }
</style>
