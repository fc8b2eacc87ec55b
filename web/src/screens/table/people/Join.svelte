<!-- What a link leads to before its holder has a seat. Only a tap takes one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ownEmblem, rememberEmblem } from "../../../board/own-emblem";
  import { HOME_LINK } from "../../../browser/links";
  import { isTooLong, ownName, rememberName } from "../../../browser/names";
  import { goBackTo } from "../../../browser/visits.svelte";
  import type { Emblem, Occupant, Pass, Refusal, Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { removeNow } from "../../../lists/removals.svelte";
  import { hostsName } from "../../../lists/waiting";
  import EmblemChoice from "../../../profile/EmblemChoice.svelte";
  import NameField from "../../../profile/NameField.svelte";
  import Briefing from "../../../setup/Briefing.svelte";
  import Entrance from "../../../setup/Entrance.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import { arrive } from "../../../ui/input";
  import Problem from "../../../ui/Problem.svelte";
  import type { Table } from "../table.svelte";
  import Sides from "./Sides.svelte";

  const { table, pass, watch }: { table: Table; pass: Pass; watch: () => void } = $props();
  const isOpen = (occupant?: Occupant) => occupant?.kind === "open";
  const { view, seating, module } = $derived(table);
  const way = $derived(module.options.wayOf(view.game.rules));
  const moving = $derived(pass.kind === "seat");
  const { vacancy } = $derived(table.presence);
  const offered = $derived(
    pass.kind === "seat" && !view.result ? [pass.seat] : (vacancy?.seats ?? []),
  );
  const only = $derived(offered.length === 1 ? offered[0] : undefined);
  const keptName = $derived(offered.map((seat) => view.seats[seat]).find(isOpen)?.name);
  let name = $state(
    untrack(
      () =>
        (only && keptName) ||
        (view.gathering && view.challenge?.here && view.challenge.name) ||
        ownName(),
    ),
  );
  let chosen = $state(ownEmblem());
  const taken = $derived(view.game.seats.map((seat) => seating.emblem(seat)));
  const emblem = $derived(taken.includes(chosen) ? undefined : chosen);
  let refusal: Refusal | undefined = $state.raw();
  let sitting = false;

  async function sit(seat: Seat | undefined): Promise<void> {
    const key = moving ? table.key : vacancy?.key;
    if (sitting || !seat || !key) return;
    sitting = true;
    refusal = await table.ask({ type: "sit", seat, key, name, emblem });
    if (refusal) sitting = false;
    else if (!moving) rememberName(name);
  }

  async function decline(): Promise<void> {
    refusal = await removeNow(table.id);
    if (!refusal) goBackTo(HOME_LINK);
  }

  function choose(picked: Emblem): void {
    chosen = picked;
    rememberEmblem(picked);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void sit(only);
  }
</script>

<Entrance
  title={t(`game-${module.kind}`)}
  game={{ module, rules: view.game.rules }}
  isCrowded={offered.length > 1}
>
  <header>
    <h1 {@attach arrive}>
      {t(way && way !== module.ways[0]?.id ? `way-${way}` : `game-${module.kind}`)}
    </h1>
    <p class="soft">
      {table.presenter.subtitle(view.game, table.playback.scene)}
    </p>
    {#if view.unseated}
      <p>{t("join-unseated")}</p>
    {/if}
    {#if view.result}
      <p>{t("refusal-game-over")}</p>
    {:else if offered.length === 0}
      <p>{t(seating.open.length > 0 ? "join-outdated" : "join-full")}</p>
    {:else if view.challenge?.here}
      <p>{t("challenge-from", { name: hostsName(view) })}</p>
    {:else if !view.unseated}
      <p>{t(moving ? "join-move" : only ? "join-invited" : "join-choose")}</p>
    {/if}
    {#if view.slow && offered.length > 0}
      <p class="soft">{t("news-slow")}</p>
    {/if}
  </header>
  {#if offered.length > 0 && !moving}
    <div class="rules"><Briefing {module} rules={view.game.rules} /></div>
  {/if}
  {#if offered.length > 0}
    <form class="column" onsubmit={submit}>
      {#if !moving}
        <NameField bind:name />
        <div class="emblems">
          <EmblemChoice value={emblem} {taken} onchange={choose} />
        </div>
      {/if}
      {#if only}
        <button type="submit" class="button primary sit">
          <Icon name="play" />{t(moving ? "play-here" : "sit-down")}
        </button>
      {/if}
      {#if view.challenge?.here}
        <button type="button" class="button" onclick={decline}>{t("challenge-decline")}</button>
      {:else if !moving && !view.unseated && !keptName}
        <p class="soft warning">{t("join-not-for-inviter")}</p>
      {/if}
    </form>
  {/if}
  {#if refusal && !(refusal.code === "bad-name" && isTooLong(name))}
    <Problem {refusal} />
  {/if}
  <Sides {table}>
    {#snippet actions(seat, described)}
      {#if !only && offered.includes(seat)}
        <button
          type="button"
          class="button primary"
          aria-describedby={described}
          onclick={() => sit(seat)}
        >
          {t("sit-here")}
        </button>
      {/if}
    {/snippet}
  </Sides>
  {#snippet watching()}
    <button
      type="button"
      class={["button", offered.length > 0 ? "quiet" : "primary"]}
      onclick={watch}
    >
      {t("just-watch")}
    </button>
  {/snippet}
</Entrance>

<style>
  h1 {
    font-size: 1.9rem;
  }

  .rules {
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--panel);
    font-size: 0.95rem;
  }

  .warning {
    font-size: 0.92rem;
    line-height: 1.2;
  }

  .sit {
    min-height: 3.5rem;
    font-size: 1.25rem;
  }

  /* On a short screen, the button must be in sight before anything optional. */
  @media (max-height: 46rem) {
    .emblems {
      order: 1;
    }
  }
</style>
