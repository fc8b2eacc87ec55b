<!-- The whole gathering on one screen, for a projector: the way in, the boards and the standings. -->
<script lang="ts">
  import { gatheringLink, tableLink } from "../../../browser/links";
  import { isLoopback } from "../../../browser/sharing";
  import { t } from "../../../i18n/i18n.svelte";
  import { inThrees, siteOf } from "../../../sharing/InPerson.svelte";
  import QrCode from "../../../sharing/QrCode.svelte";
  import { staysAwake } from "../../../ui/awake.svelte";
  import PageHeader from "../../../ui/PageHeader.svelte";
  import Controls from "../contest/Controls.svelte";
  import Podium from "../contest/Podium.svelte";
  import { awaited, headline } from "../contest/words";
  import Face from "../Face.svelte";
  import type { Group } from "../group.svelte";
  import Boards from "./Boards.svelte";
  import Fitted from "./Fitted.svelte";
  import Ranking from "./Ranking.svelte";

  const { group }: { group: Group } = $props();
  const { view, gathering, running } = $derived(group);
  const { contest, ticket } = $derived(view);
  const scene = $derived.by(() => {
    if (contest?.stage === "playing" && gathering.boards.length > 0) return "boards";
    if (contest?.stage === "playing" || contest?.stage === "break") return "standings";
    return contest?.stage === "finished" ? "podium" : "people";
  });
  /** Outside a round, friendly games share the wall with whatever else it shows. */
  const friendly = $derived(gathering.boards.filter(({ board }) => board === null));

  staysAwake(() => true);
</script>

<main>
  <div class="head">
    <PageHeader title={view.title} back={gatheringLink(gathering.id, gathering.key)}>
      {#if contest && (running || scene === "podium")}
        <p class="stage"><strong>{headline(contest)}</strong> <span>{awaited(contest)}</span></p>
      {/if}
    </PageHeader>
  </div>
  <div class={["scene", scene]}>
    {#if scene === "boards"}
      <Boards {group} boards={gathering.boards} />
    {:else if contest && scene !== "people"}
      {#if scene === "podium"}
        <div class={["steps", { shared: friendly.length > 0 }]}><Podium {group} {contest} /></div>
      {/if}
      <Ranking {group} {contest} />
    {:else}
      <Fitted content={view}>
        <ul class="faces" aria-label={t("players")}>
          {#each group.members as member (member.member)}
            <li class={{ soft: !member.here }}><Face {member} /><bdi>{member.name}</bdi></li>
          {/each}
        </ul>
      </Fitted>
    {/if}
    {#if scene !== "boards" && friendly.length > 0}
      <div class="friendly"><Boards {group} boards={friendly} /></div>
    {/if}
  </div>
  <aside class={{ wide: scene === "people" }}>
    {#if ticket && view.open}
      {const url = $derived(group.url(ticket.key))}
      <div class="way-in">
        {#if !isLoopback(url)}
          <QrCode text={url} />
        {/if}
        <p>{t("wall-join", { site: siteOf(url) })}</p>
        <p class="code">{inThrees(ticket.code)}</p>
        {#if isLoopback(url) && scene === "people"}
          <p class="problem">{t("loopback-only")} <code>thinnai serve --lan</code></p>
        {/if}
      </div>
    {/if}
    {#if running && scene === "boards"}
      <Ranking {group} contest={running} />
    {/if}
    {#if gathering.summons}
      <a class="button primary" href={tableLink(gathering.summons.table)}>{t("to-your-game")}</a>
    {/if}
    {#if running && group.isOrganiser}
      <div class="column desk"><Controls {group} contest={running} /></div>
    {/if}
  </aside>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 1.2rem;
    padding: 0.25rem 0.5rem 1rem;
  }

  .head :global(header) {
    flex-wrap: wrap;
  }

  .stage {
    flex-basis: 100%;
    padding-inline: 0.5rem;
  }

  .stage strong {
    margin-right: 0.5em;
    font: 1.2em var(--display);
  }

  .scene,
  aside {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    min-height: 0;
  }

  .faces {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1.1em;
    place-content: center;
    margin-block: auto;
  }

  .faces li {
    display: flex;
    gap: 0.35em;
    align-items: center;
    min-width: 0;
  }

  .faces bdi {
    min-width: 0;
  }

  .way-in {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    text-align: center;
  }

  .way-in p {
    max-width: 100%;
  }

  .code {
    font: 600 2em / 1.15 var(--text);
    white-space: nowrap;
  }

  .way-in .problem {
    font-size: 1rem;
  }

  .desk {
    gap: 0.5rem;
    margin-top: auto;
    font-size: 1rem;
  }

  /* On a projector nothing scrolls, and the lettering grows with the screen. */
  @media (min-width: 60rem) and (min-height: 34rem) {
    main {
      grid-template:
        "head aside" auto
        "scene aside" minmax(0, 1fr)
        / minmax(0, 1fr) auto;
      height: calc(100dvh - var(--notice-height, 0px));
      padding: 0.5rem 1rem 0.8rem;
      font-size: max(1rem, 1.25vw);
      --title-size: 1.6em;
    }

    .head {
      grid-area: head;
    }

    .stage {
      flex-basis: auto;
      font-size: 1.15em;
    }

    .scene {
      grid-area: scene;
      overflow: hidden;
    }

    .standings,
    .people {
      font-size: 1.6em;
    }

    .friendly {
      display: flex;
      flex: 0 0 50%;
      flex-direction: column;
      min-height: 0;
      font-size: 1rem;
    }

    .podium .friendly {
      flex-basis: 25%;
    }

    .podium {
      font-size: 1.15em;
    }

    .steps {
      font-size: 1.5em;
    }

    .steps.shared {
      font-size: 1em;
    }

    aside {
      grid-area: aside;
      width: 14.5em;
      padding-top: 0.4em;
      --qr-size: 8.5em;
    }

    .wide {
      justify-content: center;
      font-size: 1.7em;
      --qr-size: min(12em, 42vh);
    }
  }
</style>
