<script lang="ts">
  import FishBoard from "../../art/FishBoard.svelte";
  import { familyLink, guideLink, HISTORY_LINK, lessonLink, primerLink } from "../../browser/links";
  import { GAMES } from "../../games";
  import { t } from "../../i18n/i18n.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
</script>

<Page title={t("learn")}>
  {#each GAMES.flatMap(({ courses }) => courses) as name (name)}
    <section class="card" aria-labelledby={name}>
      <h2 id={name}>{t(`course-${name}`)}</h2>
      <p class="soft">{t(`course-${name}-about`)}</p>
      <div class="button-row">
        <a class="button primary" href={lessonLink(name)} aria-describedby={name}>
          <Icon name="play" />{t("take-lesson")}
        </a>
        <a class="button" href={guideLink(name)} aria-describedby={name}>{t("full-rules")}</a>
      </div>
    </section>
  {/each}
  <section class="card" aria-labelledby="family">
    <h2 id="family">{t("family-questions")}</h2>
    <p class="soft">{t("family-about")}</p>
    <div class="button-row">
      {#each GAMES as { kind } (kind)}
        <a class="button" href={familyLink(kind)} aria-describedby="family">{t(`game-${kind}`)}</a>
      {/each}
    </div>
  </section>
  {#each GAMES.flatMap(({ primers }) => primers) as name (name)}
    <section class="card" aria-labelledby={name}>
      <h2 id={name}>{t(`primer-${name}`)}</h2>
      <p class="soft">{t(`primer-${name}-about`)}</p>
      <a class="button" href={primerLink(name)} aria-describedby={name}
        >{t(`primer-${name}-read`)}</a
      >
    </section>
  {/each}
  <section class="card">
    <div aria-hidden="true"><FishBoard /></div>
    <a class="button" href={HISTORY_LINK}>{t("history")}</a>
  </section>
</Page>

<style>
  section > div[aria-hidden] {
    width: min(22rem, 100%);
    margin: auto;
  }
</style>
