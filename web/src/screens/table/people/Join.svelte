<!-- What a link leads to before its holder has a seat. Only a tap takes one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ownEmblem, rememberEmblem } from "../../../board/own-emblem";
  import Portrait from "../../../board/Portrait.svelte";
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
  import { namesOf } from "../../../setup/ways";
  import Icon from "../../../ui/Icon.svelte";
  import { arrive } from "../../../ui/input";
  import Problem from "../../../ui/Problem.svelte";
  import type { Table } from "../table.svelte";
  import Sides from "./Sides.svelte";

  const { table, pass, watch }: { table: Table; pass: Pass; watch: () => void } = $props();
  const isOpen = (occupant?: Occupant) => occupant?.kind === "open";
  const { view, seating, module } = $derived(table);
  const [title = "", way] = $derived(namesOf(module, view.game.rules));
  const { host } = $derived(seating);
  const moving = $derived(pass.kind === "seat");
  const { vacancy } = $derived(table.presence);
  const offered = $derived(
    pass.kind === "seat" && !view.result ? [pass.seat] : (vacancy?.seats ?? []),
  );
  const only = $derived(offered.length === 1 ? offered[0] : undefined);
  const isNaming = $derived(offered.length > 0 && !moving);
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
    void sit(offered[0]);
  }

  function occasion(): string {
    if (view.result) return t("refusal-game-over");
    if (offered.length === 0) return t(seating.open.length > 0 ? "join-outdated" : "join-full");
    if (moving) return t("join-move");
    if (view.challenge?.here) return t("challenge-from", { name: hostsName(view) });
    const isNamed = host && seating.givenName(host);
    return isNamed ? t("join-invited-by", { name: hostsName(view) }) : t("join-invited");
  }
</script>

{#snippet justWatch(look: string)}
  <button type="button" class="button {look}" onclick={watch}>{t("just-watch")}</button>
{/snippet}

<Entrance {title} game={{ module, rules: view.game.rules }}>
  {#snippet face()}
    {#if host}
      <Portrait {seating} seat={host} />
    {/if}
  {/snippet}
  <header>
    {#if view.unseated}
      <p>{t("join-unseated")}</p>
    {/if}
    {#if !view.unseated || offered.length === 0}
      <p class={{ occasion: offered.length > 0 }}>{occasion()}</p>
    {/if}
    <h1 dir="auto" {@attach arrive}>{title}</h1>
    <p class="soft">
      {[way, table.presenter.subtitle(view.game, table.playback.scene)].filter(Boolean).join(" · ")}
    </p>
    {#if view.slow && offered.length > 0}
      <p class="soft">{t("news-slow")}</p>
    {/if}
  </header>
  <form class="spaced" onsubmit={submit}>
    {#if offered.length === 0}
      {@render justWatch("primary large")}
    {:else}
      <button type="submit" class="button primary large">
        <Icon name="play" />{t(moving ? "play-here" : "sit-down")}
      </button>
    {/if}
    {#if view.challenge?.here && offered.length > 0}
      <button type="button" class="button quiet" onclick={decline}>{t("challenge-decline")}</button>
    {/if}
    {#if !(refusal?.code === "bad-name" && isTooLong(name))}
      <Problem {refusal} />
    {/if}
    <details class="fold">
      <summary>{t(isNaming ? "join-more" : "players")}</summary>
      <div class="card">
        {#if isNaming}
          <NameField bind:name />
          <EmblemChoice value={emblem} {taken} onchange={choose} />
        {/if}
        <Sides {table}>
          {#snippet actions(seat, described)}
            {#if !moving && offered.includes(seat)}
              <button
                type="button"
                class="button"
                aria-describedby={described}
                onclick={() => sit(seat)}
              >
                {t("sit-here")}
              </button>
            {/if}
          {/snippet}
        </Sides>
        {#if isNaming}
          <Briefing {module} rules={view.game.rules} />
        {/if}
        {#if offered.length > 0}
          {@render justWatch("quiet")}
        {/if}
      </div>
    </details>
  </form>
</Entrance>

<style>
  h1 {
    font-size: clamp(1.5rem, 8vw, 2.6rem);
  }

  .occasion {
    font-size: 1.25rem;
    line-height: 1.2;
  }

  .card {
    padding-inline: 0.5rem;
  }

  summary {
    justify-content: center;
  }
</style>
