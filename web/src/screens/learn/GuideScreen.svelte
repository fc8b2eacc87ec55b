<script lang="ts">
  import { onMount } from "svelte";
  import { guideLink, LEARN_LINK } from "../../browser/links";
  import { redirect } from "../../browser/visits.svelte";
  import type { LoadedModule } from "../../games/module";
  import type { GameView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { courseRules, nameOf } from "../../setup/ways";
  import Guide from "../../study/Guide.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Page from "../../ui/Page.svelte";

  const { module, name }: { module: LoadedModule; name: string } = $props();
  const rules = $derived(courseRules(module, name));
  let view: GameView | undefined = $state.raw();

  onMount(async () => {
    const reply = await link.request({ type: "query", game: module.kind, rules });
    if (reply.type === "view") view = reply.view;
  });
</script>

<Page title={nameOf(module, rules)} back={LEARN_LINK}>
  {#if Object.keys(module.courses).length > 1}
    <Choice
      legend={t("option-preset")}
      values={Object.keys(module.courses)}
      value={name}
      label={(course) => t(`way-${module.courses[course]}`)}
      isUntitled
      onchange={(course) => redirect(guideLink(course))}
    />
  {/if}
  {#if view}
    <article class="card"><Guide {module} {view} level="h2" /></article>
  {/if}
</Page>

<style>
  article {
    gap: 1.5rem;
  }
</style>
