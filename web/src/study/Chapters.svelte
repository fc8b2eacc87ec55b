<!-- Rules in words and on real boards, with their rulings. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Chapter, Example, LoadedModule } from "../games/module";
  import { t } from "../i18n/i18n.svelte";
  import { answersFor } from "../setup/choices";
  import Figure from "./Figure.svelte";

  interface Props {
    module: LoadedModule;
    rules: string;
    chapters: Chapter[];
    level: "h2" | "h3";
    /** This follows an example that can be played along with, and is given its rules. */
    onward?: Snippet<[string, Example]>;
  }

  const { module, rules, chapters, level, onward }: Props = $props();
</script>

{#each chapters as { id, text, Illustration, example, playAlong, figures, rulings } (id)}
  <section class="column">
    <svelte:element this={level} class="title">{t(`lesson-${id}`)}</svelte:element>
    {#each text as sentence (sentence)}
      <p>{sentence}</p>
    {/each}
    {#if Illustration}
      <Illustration answers={answersFor(module, rules)} />
    {/if}
    {#if figures}
      <table class="figures">
        <tbody>
          {#each figures as [heading, ...row], index (index)}
            <tr>
              <th scope="row">{heading}</th>
              {#each row as figure, column (column)}
                <svelte:element this={index === 0 ? "th" : "td"}>{figure}</svelte:element>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if example}
      <Figure {module} rules={playAlong ?? rules} {example} />
      {#if playAlong}
        {@render onward?.(playAlong, example)}
      {/if}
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
