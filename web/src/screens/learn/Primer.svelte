<!-- A short page to read: a game's strategy, or what is different for someone who knows another. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import { boardLink, LEARN_LINK } from "../../browser/links";
  import { visitStorage } from "../../browser/visits.svelte";
  import type { LoadedModule } from "../../games/module";
  import type { GameView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { answersFor } from "../../setup/choices";
  import { NewGame } from "../../setup/new-game.svelte";
  import Chapters from "../../study/Chapters.svelte";
  import { noteDone } from "../../study/lessons-done";
  import { packStart } from "../../study/records";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";

  const { module, name }: { module: LoadedModule; name: string } = $props();
  const primer = $derived(module.primer(name));
  const newGame = new NewGame();
  const { kept, keep } = visitStorage("primer");
  let view: GameView | undefined = $state.raw();

  onMount(async () => {
    const reply = await link.request({ type: "query", game: module.kind, rules: primer?.rules });
    if (reply.type === "view") view = reply.view;
    noteDone(name);
    await tick();
    if (kept.scrolled) scrollTo(0, Number(kept.scrolled));
  });

  function play(rules: string): void {
    void newGame.play(module, answersFor(module, rules, { level: "beginner" }));
  }
</script>

<Page title={t(`primer-${name}`)} back={LEARN_LINK}>
  {#if view && primer}
    <article class="card">
      <Chapters {module} rules={view.rules} chapters={primer.chapters(view)} level="h2">
        {#snippet onward(rules, { position, actions })}
          <a
            class="button small"
            onclick={() => keep({ scrolled: scrollY })}
            href={boardLink(packStart({ game: module.kind, rules, position }, actions))}
            >{t("play-along")}</a
          >
        {/snippet}
      </Chapters>
      <Problem refusal={newGame.refusal} />
      <button type="button" class="button primary" onclick={() => play(primer.leadsTo)}>
        <Icon name="play" />{t("lesson-play")}
      </button>
    </article>
  {/if}
</Page>

<style>
  article {
    gap: 1.5rem;
  }
</style>
