<!-- The four creatures as steps, with the player's record against each and where they stand. -->
<script lang="ts">
  import { EMBLEMS } from "../../art/emblems";
  import Medallion from "../../art/Medallion.svelte";
  import { ownEmblem } from "../../board/own-emblem";
  import { LEVELS } from "../../board/seating";
  import type { LevelScore } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";

  /** `reached` is the level that the player stands beside. */
  const { scores, reached }: { scores: LevelScore[]; reached: string | undefined } = $props();
</script>

<div class="floor">
  <ol>
    {#each LEVELS as level, rung (level)}
      {const score = $derived(scores.find(({ bot }) => bot === level))}
      <li class={{ unmet: !score && level !== reached }} style:--rung={rung}>
        {#if level === reached}
          <span class="you"><Medallion emblem={ownEmblem() ?? EMBLEMS[0]} /></span>
        {/if}
        <Medallion {level} />
        <span class="step">
          <strong>{t(`creature-${level}`)}</strong>
          {#if score}
            {t("won-of", { won: score.won, games: score.won + score.drawn + score.lost })}
          {/if}
        </span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .floor {
    padding: 0.6rem 0.2rem 0;
    overflow: hidden;
    border-radius: 0.9rem;
  }

  ol {
    display: flex;
    gap: 2px;
    align-items: end;
  }

  li {
    display: grid;
    flex: 1;
    gap: 0.25rem;
    justify-items: center;
    --portrait: clamp(2.6rem, 13vw, 4rem);
  }

  .unmet > :global(.medallion) {
    opacity: 0.55;
  }

  .you {
    margin-bottom: -0.6rem;
    --portrait: 2rem;
  }

  .step {
    width: 100%;
    min-height: calc(3.2rem + var(--rung) * 1.1rem);
    padding: 0.25rem 0.1rem;
    border-top: 3px solid #dcae57;
    background: var(--panel);
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: center;
  }

  strong {
    display: block;
    font-weight: 600;
  }
</style>
