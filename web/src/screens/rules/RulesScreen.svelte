<!-- One rule set: how it goes and where it is from, to be played, kept or sent on. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { startLink } from "../../browser/links";
  import type { LoadedModule } from "../../games/module";
  import type { GameView, Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import Briefing from "../../setup/Briefing.svelte";
  import GamePicture from "../../setup/GamePicture.svelte";
  import { propose, wayName, wayOf } from "../../setup/ways";
  import Chapters from "../../study/Chapters.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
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
  let view: GameView | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  let newName: string | undefined = $state();
  let reading = $state(false);
  const way = $derived(view && wayOf(module, view.rules)?.id);

  onMount(async () => {
    const reply = await link.request({ type: "query", game, rules });
    if (reply.type === "view") view = reply.view;
    else refusal = reply.refusal;
  });
</script>

{#if refusal?.code === "bad-rules"}
  <Page title={t(`game-${game}`)}>
    <p class="problem" role="alert">{t("rules-link-unknown", { detail: refusal.detail })}</p>
    <a class="button primary" href={startLink(game)}>{t("play")}</a>
  </Page>
{:else if !view}
  <Unopened {refusal} />
{:else}
  {const checked = $derived(view.rules)}
  <Page title={t(`game-${game}`)} wide>
    <div class="spread">
      <section class="card">
        <div class="picture"><GamePicture {module} rules={checked} /></div>
        <h2 dir="auto">{newName || sentName || wayName(module, checked)}</h2>
        <Briefing {module} rules={checked} />
        <a
          class="button primary large"
          href={startLink(game)}
          data-back
          onclick={() => propose(module, checked)}
        >
          <Icon name="play" />{t("play-this-way")}
        </a>
        <button type="button" class="button quiet" onclick={() => (reading = true)}>
          <Icon name="book" />{t("full-rules")}
        </button>
        {#if way}
          <p class="soft">{t(`way-${way}-source`)}</p>
        {/if}
      </section>
      <Keeping {module} rules={checked} {sentName} onchange={(name) => (newName = name)} />
    </div>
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
</style>
