<script lang="ts">
  import { BORDER } from "../../art/kolam";
  import Ornament from "../../art/Ornament.svelte";
  import { LEARN_LINK } from "../../browser/links";
  import type { LoadedModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import GamePicture from "../../setup/GamePicture.svelte";
  import Page from "../../ui/Page.svelte";

  const BOOKS = [
    ["Falkener", "Games Ancient and Oriental and How to Play Them", 1892],
    ["Murray", "A History of Board-Games Other Than Chess", 1951],
    ["Parlett", "The Oxford History of Board Games", 1999],
    ["Finkel, “Round and Round the Houses”", "Asian Games: The Art of Contest", 2004],
  ];

  const { modules }: { modules: LoadedModule[] } = $props();
</script>

<Page title={t("history")} back={LEARN_LINK}>
  {#each modules as module, index (module.kind)}
    {#if index > 0}
      <Ornament kolam={BORDER} height="2.6rem" />
    {/if}
    <article class="card">
      <div class="picture"><GamePicture {module} /></div>
      <h2>{t(`game-${module.kind}`)}</h2>
      {#each module.story as { id, figures = [] } (id)}
        <h3>{t(`story-${id}-title`)}</h3>
        <p>{t(`story-${id}`)}</p>
        {#each figures as [Drawing, caption] (caption)}
          <figure>
            <Drawing />
            <figcaption class="soft">{t(caption)}</figcaption>
          </figure>
        {/each}
      {/each}
    </article>
  {/each}
  <section class="card">
    <h2>{t("further-reading")}</h2>
    <ul lang="en">
      {#each BOOKS as [author, title, year] (title)}
        <li>{author}, <cite>{title}</cite> ({year})</li>
      {/each}
    </ul>
  </section>
</Page>

<style>
  .card {
    padding-inline: min(2.5rem, 4vw);
    line-height: 1.5;
  }

  .picture {
    position: relative;
    height: clamp(8rem, 30vw, 15rem);
    overflow: hidden;
    border-radius: 0.9rem;
  }

  article h2 {
    font-size: clamp(1.5rem, 7vw, 2.2rem);
  }

  h3 {
    margin-top: 0.7rem;
    color: var(--accent);
  }

  figure {
    margin: 0.5rem 0;
  }

  figcaption {
    font-size: 0.98rem;
    line-height: 1.3;
    text-align: center;
  }

  ul {
    padding-left: 1.2rem;
    list-style: disc;
  }
</style>
