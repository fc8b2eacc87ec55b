<!-- One rule set: how it goes and where it is from, to be played, kept or sent on. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { HOME_LINK, optionsLink } from "../../browser/links";
  import { HAS_SERVER } from "../../browser/reach";
  import type { Answers, LoadedModule } from "../../games/module";
  import type { GameView, Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import Briefing from "../../setup/Briefing.svelte";
  import { answersFor, guestsOf, usualLevel } from "../../setup/choices";
  import GamePicture from "../../setup/GamePicture.svelte";
  import { NewGame } from "../../setup/new-game.svelte";
  import { nameOf, putInOptions } from "../../setup/ways";
  import Chapters from "../../study/Chapters.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Unopened from "../../ui/Unopened.svelte";
  import Keeping from "./Keeping.svelte";

  interface Props {
    module: LoadedModule;
    /** The rule set as its link has it, which may be wrong. */
    rules: string;
    /** The name that whoever sent the link gave it. */
    sentName: string;
  }

  const { module, rules, sentName }: Props = $props();
  const { kind: game } = $derived(module);
  const newGame = new NewGame();
  let view: GameView | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  let newName: string | undefined = $state();
  let reading = $state(false);
  const way = $derived(view && module.options.wayOf(view.rules));

  onMount(async () => {
    const reply = await link.request({ type: "query", game, rules });
    if (reply.type === "view") view = reply.view;
    else refusal = reply.refusal;
  });

  function play(checked: string, players: Answers): void {
    void newGame.play(module, answersFor(module, checked, players));
  }
</script>

{#if refusal?.code === "bad-rules"}
  <Page title={t(`game-${game}`)}>
    <p class="problem" role="alert">{t("rules-link-unknown", { detail: refusal.detail })}</p>
    <a class="button primary" href={optionsLink(game)}>{t("options")}</a>
  </Page>
{:else if !view}
  <Unopened {refusal} />
{:else}
  {const checked = $derived(view.rules)}
  <Page title={t(`game-${game}`)} back={HOME_LINK}>
    <section class="card">
      <div class="picture"><GamePicture {module} rules={checked} /></div>
      <h2 dir="auto">{newName || sentName || nameOf(module, checked)}</h2>
      <Briefing {module} rules={checked} />
      <Problem refusal={newGame.refusal} />
      <div class="button-row">
        <button
          type="button"
          class="button primary"
          onclick={() => play(checked, { level: usualLevel(module) })}
        >
          <Icon name="play" />{t("play")}
        </button>
        {#if HAS_SERVER}
          <button type="button" class="button" onclick={() => play(checked, guestsOf(module))}>
            <Icon name="people" />{t("invite-someone")}
          </button>
        {/if}
      </div>
      <div class="button-row">
        <a
          class="button small"
          href={optionsLink(game)}
          onclick={() => putInOptions(module, checked)}
        >
          {t("options")}
        </a>
        <button type="button" class="button small" onclick={() => (reading = true)}>
          {t("full-rules")}
        </button>
      </div>
      {#if way}
        <p class="soft">{t(`way-${way}-source`)}</p>
      {/if}
    </section>
    <Keeping {module} rules={checked} {sentName} onchange={(name) => (newName = name)} />
  </Page>
  {#if reading}
    <Dialog title={t("full-rules")} onclose={() => (reading = false)}>
      <Chapters {module} rules={checked} chapters={module.chapters(view)} level="h3" />
      <p class="soft">{t("about-rulings")}</p>
    </Dialog>
  {/if}
{/if}

<style>
  .picture {
    position: relative;
    height: clamp(6rem, 20vh, 13rem);
    overflow: hidden;
    border-radius: 0.9rem;
  }

  h2 {
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }

  .primary {
    min-height: 3rem;
  }
</style>
