<!-- Whose turn it is, what just happened, and the button that this moment needs. -->
<script lang="ts">
  import { untrack } from "svelte";
  import SideButton from "../../board/SideButton.svelte";
  import { settings } from "../../browser/settings.svelte";
  import type { Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { resultTitle } from "../../lists/result";
  import { nameOrSomeone, whoIsAwaited } from "../../lists/waiting";
  import { fitsItsLine, shrinkToFit } from "../../ui/fit";
  import Clock from "./Clock.svelte";
  import { foregone } from "./foregone";
  import Remind from "./people/Remind.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    showResult: () => void;
    invite: () => void;
  }

  const { table, showResult, invite }: Props = $props();
  const remark = $derived(table.presenter.remark(table.log, table.seating));
  const asked = $derived.by(() => {
    const { takeback } = table.view;
    if (!takeback || !table.seating.isHere(takeback.seat)) return undefined;
    return () => t(takeback.declined ? "news-move-stands" : "news-takeback-asked");
  });
  const held = $derived(table.view.paused ? () => t("refusal-paused") : undefined);
  const offer = $derived.by(() => {
    const { view, seating, log } = table;
    const { offered_by: asker, challenge } = view;
    if (challenge && view.keys) {
      const key = challenge.declined ? "rematch-declined" : "challenge-sent";
      return () => t(key, { name: nameOrSomeone(challenge.name) });
    }
    if (view.deserted && view.keys) return () => t("someone-left");
    if (!asker || log.length > 0 || !view.keys || seating.isHere(asker)) return undefined;
    return () => t("rematch-wanted", { name: seating.personally(asker) });
  });
  /** The view runs ahead of the board, so this follows it only when the board has caught up. */
  let sureWinner: Seat | null = $state(null);
  $effect.pre(() => {
    if (!table.showing) sureWinner = table.view.result ? null : table.view.game.sure_winner;
  });
  const settled = $derived(table.replaying ? undefined : foregone(table, sureWinner));
  const caption = $derived(
    table.notice ?? table.playback.say ?? held ?? asked ?? offer ?? settled?.words ?? remark,
  );
  /** The seat that is holding the game up, if there is something to be done about it. */
  const missing = $derived.by(() => {
    const { view, seating, presence } = table;
    if (table.showing || !view.keys || view.refereed) return undefined;
    const elsewhere = view.waiting_for.filter((seat) => !seating.isHere(seat));
    return (
      elsewhere.find((seat) => seating.open.includes(seat)) ??
      elsewhere.find((seat) => presence.away.includes(seat) || !presence.isConnected(seat))
    );
  });

  /** The headline is fitted again when the buttons beside it change its width. */
  let width = $state(0);

  async function hint(): Promise<void> {
    if (hinting === choice) return;
    hinting = choice;
    await table.hint(choice.signal);
    hinting = undefined;
  }

  const choosing = $derived(table.canAct && table.view.game.turn?.chance === false);
  /** This is a position rather than a flag, since an undo can lead from one choice to another. */
  const toChooseIn = $derived(choosing ? table.view.game.position : undefined);
  /** This is aborted when the choice ends, so that the service stops work that nobody wants. */
  let choice = new AbortController();
  /** The choice for which a hint is being worked out. */
  let hinting: AbortController | undefined;
  $effect(() => {
    if (!toChooseIn) return;
    choice = new AbortController();
    return () => choice.abort();
  });

  const previewing = $derived(table.view.help && settings.preview === "on");
  $effect(() => {
    if (!toChooseIn || !previewing) return;
    const chosen = new AbortController();
    void untrack(() => table.fetchPreviews(chosen.signal));
    return () => chosen.abort();
  });
</script>

<div class="status">
  <div class="words" bind:clientWidth={width}>
    {#if table.mover}
      {const turn = $derived(
        table.showing ? table.seating.whoseTurn(table.mover) : whoIsAwaited(table.view),
      )}
      {const headline = $derived(table.replaying ? t("replay") : turn)}
      <p
        class={["headline", { own: table.canAct, named: table.view.shared }]}
        {@attach table.view.shared && width > 0 && shrinkToFit(headline, fitsItsLine)}
      >
        {headline}
      </p>
      {#if table.sending && !table.notice}
        <p class="caption soft sending">{t("sending")}</p>
      {:else}
        {const words = $derived(
          caption?.() ?? (table.canAct ? table.presenter.prompt(table.view.game) : ""),
        )}
        <p class={["caption", { soft: !table.notice }]} {@attach shrinkToFit(words)}>{words}</p>
      {/if}
    {:else if table.view.result}
      {const title = $derived(resultTitle(table.view.result, table.seating))}
      <p class="headline" {@attach shrinkToFit(title)}>{title}</p>
    {/if}
  </div>
  <div class="buttons">
    {#if !table.mover}
      <SideButton icon="flag" label={t("result")} onclick={showResult} lit />
    {:else if table.view.clock && !table.view.result}
      <Clock {table} clock={table.view.clock} />
    {:else if table.presence.vacancy}
      <SideButton icon="people" label={t("sit-here")} onclick={invite} lit />
    {:else if missing && table.seating.open.includes(missing)}
      <SideButton icon="send" label={t("invite")} onclick={invite} lit />
    {:else if missing}
      <Remind {table} seat={missing} />
    {:else if settled?.finish}
      <SideButton icon="flag" label={t("finish")} onclick={settled.finish} lit />
    {:else if table.view.help && choosing}
      <SideButton icon="lamp" label={t("hint")} onclick={hint} />
    {/if}
    {#if table.showing}
      <div class="skip">
        <SideButton icon="skip" label={t("skip")} onclick={() => table.skip()} />
      </div>
    {/if}
  </div>
</div>

<style>
  .status {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    container-type: inline-size;
  }

  /* Skip has a place of its own, so that a late tap on it presses nothing else. */
  .buttons {
    display: grid;
    grid-template: repeat(2, 44px) / minmax(3.9rem, auto);
  }

  .skip {
    display: grid;
    grid-area: 2 / 1;
  }

  /* A phone held sideways needs every pixel for the board. */
  @media (min-height: 22rem) {
    .buttons {
      gap: 3px;
      padding-bottom: 3px;
    }
  }

  @container (min-width: 28rem) {
    .buttons {
      grid-template: 44px / repeat(2, minmax(3.9rem, auto));
    }

    .skip {
      grid-area: 1 / 2;
    }
  }

  /* This appears late, so that it is seen only on a slow connection. */
  .sending {
    animation: appear 200ms 500ms backwards;
  }

  /* The height is fixed, so that the board stays still for all but the longest of captions. */
  .words {
    flex: 1;
    min-width: 0;
    height: var(--status-height, 4.6rem);
    padding-top: 0.25rem;
  }

  .status .words:has(:global(.caption[data-spills])) {
    height: auto;
  }

  .headline {
    font: 1.25rem / 1.25 var(--display);
  }

  /* A long name must not push the buttons under the board. The padding keeps tall letters whole. */
  .named {
    margin-block: -0.2em;
    padding-block: 0.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: var(--headline-wrap, nowrap);
  }

  .own {
    color: var(--accent);
  }

  .caption {
    font-size: 1rem;
    line-height: 1.2;
  }

  @media (max-width: 24rem) {
    .words {
      height: 5.25rem;
    }

    .caption {
      font-size: 0.95rem;
    }
  }

  @media (min-width: 44rem) and (min-height: 36rem) {
    .words {
      height: var(--status-height, 5.2rem);
    }

    .headline {
      font-size: 1.7rem;
    }

    .caption {
      font-size: 1.15rem;
    }
  }

  /* Beside the board on a large screen, the buttons have a row to themselves. */
  @media (min-aspect-ratio: 6 / 5) and (min-width: 60rem) and (min-height: 36rem) {
    .status {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }

    .buttons {
      grid-template: 44px / 1fr 1fr;
    }

    .skip {
      grid-area: 1 / 2;
    }
  }
</style>
