<script lang="ts">
  import { onMount } from "svelte";
  import type { GameView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Link } from "../../net/link";
  import Guide from "../../parts/Guide.svelte";
  import { LEARN_LINK } from "../../router.svelte";
  import Page from "../../ui/Page.svelte";
  import { LESSONS, type LessonName } from "./lessons";

  const { link, name }: { link: Link; name: LessonName } = $props();
  let game: GameView | undefined = $state.raw();

  onMount(async () => {
    const rules = name === "traditional" ? name : "standard";
    const reply = await link.request({ type: "query", game: LESSONS[name].game, rules });
    if (reply.type === "view") game = reply.view;
  });
</script>

<Page title={t(`course-${name}`)} back={LEARN_LINK}>
  {#if game}
    <article class="card"><Guide {game} level="h2" /></article>
  {/if}
</Page>

<style>
  article {
    gap: 1.5rem;
  }
</style>
