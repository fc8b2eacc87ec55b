<!-- The full rules of the game in hand, with its rulings, shown on real boards. -->
<script lang="ts">
  import ScoreTable from "../games/pachisi/ScoreTable.svelte";
  import type { GameView } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { HISTORY_LINK } from "../router.svelte";
  import { chaptersOf } from "../screens/learn/chapters";
  import { pictureOf } from "../screens/learn/pictures";
  import Figure from "./Figure.svelte";

  const { game, level = "h3" }: { game: GameView; level?: "h2" | "h3" } = $props();
  const { board, rules, seats } = $derived(game);
</script>

{#each chaptersOf(board) as { id, pictured, text, rulings } (id)}
  {const example = $derived(pictured && pictureOf(id, board, seats))}
  <section>
    <svelte:element this={level} class="title">{t(`lesson-${id}`)}</svelte:element>
    {#each text as sentence (sentence)}
      <p>{sentence}</p>
    {/each}
    {#if id === "throw" && board.game === "pachisi"}
      <ScoreTable cowries={board.rules.cowries} />
    {/if}
    {#if example}
      <Figure game={board.game} {rules} {example} />
    {/if}
    {#each rulings as ruling (ruling)}
      <p class="ruling"><strong>{t("ruling")}</strong> {t(`ruling-${ruling}`)}</p>
    {/each}
  </section>
{/each}
<p class="soft">{t("about-rulings")}</p>
<a class="button" href={HISTORY_LINK}>{t("history")}</a>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
  }

  .title {
    color: var(--accent);
  }

  .ruling {
    padding-left: 0.7rem;
    border-left: 3px solid var(--kolam);
    font-size: 1rem;
  }

  strong {
    font-weight: 600;
  }
</style>
