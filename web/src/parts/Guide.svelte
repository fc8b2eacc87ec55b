<!-- The full rules of the game in hand, with its rulings, shown on real boards. -->
<script lang="ts">
  import { HISTORY_LINK } from "../browser/links";
  import type { LoadedModule } from "../games/module";
  import type { GameView } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import Figure from "./Figure.svelte";

  const {
    module,
    view,
    level = "h3",
  }: { module: LoadedModule; view: GameView; level?: "h2" | "h3" } = $props();
</script>

{#each module.chapters(view) as { id, text, Illustration, example, rulings } (id)}
  <section class="column">
    <svelte:element this={level} class="title">{t(`lesson-${id}`)}</svelte:element>
    {#each text as sentence (sentence)}
      <p>{sentence}</p>
    {/each}
    {#if Illustration}
      <Illustration {view} />
    {/if}
    {#if example}
      <Figure {module} rules={view.rules} {example} />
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
</style>
