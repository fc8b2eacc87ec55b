<script lang="ts">
  import { onMount } from "svelte";
  import { LEARN_LINK } from "../../browser/links";
  import type { LoadedModule } from "../../games/module";
  import type { GameView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import Guide from "../../study/Guide.svelte";
  import Page from "../../ui/Page.svelte";

  const { module, name }: { module: LoadedModule; name: string } = $props();
  let view: GameView | undefined = $state.raw();

  onMount(async () => {
    const rules = module.lessons[name]?.guide;
    const reply = await link.request({ type: "query", game: module.kind, rules });
    if (reply.type === "view") view = reply.view;
  });
</script>

<Page title={t(`course-${name}`)} back={LEARN_LINK}>
  {#if view}
    <article class="card"><Guide {module} {view} level="h2" /></article>
  {/if}
</Page>

<style>
  article {
    gap: 1.5rem;
  }
</style>
