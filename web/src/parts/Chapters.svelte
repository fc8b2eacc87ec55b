<!-- Rules in words and on real boards, with their rulings. -->
<script lang="ts">
  import type { Chapter, LoadedModule } from "../games/module";
  import { t } from "../i18n/i18n.svelte";
  import { answersFor } from "./choices";
  import Figure from "./Figure.svelte";

  interface Props {
    module: LoadedModule;
    rules: string;
    chapters: Chapter[];
    level: "h2" | "h3";
  }

  const { module, rules, chapters, level }: Props = $props();
</script>

{#each chapters as { id, text, Illustration, example, rulings } (id)}
  <section class="column">
    <svelte:element this={level} class="title">{t(`lesson-${id}`)}</svelte:element>
    {#each text as sentence (sentence)}
      <p>{sentence}</p>
    {/each}
    {#if Illustration}
      <Illustration answers={answersFor(module, rules)} />
    {/if}
    {#if example}
      <Figure {module} {rules} {example} />
    {/if}
    {#each rulings as ruling (ruling)}
      <p class="ruling"><strong>{t("ruling")}</strong> {t(`ruling-${ruling}`)}</p>
    {/each}
  </section>
{/each}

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
