<!-- The table's people: inviting them, seeing who is there, and sorting out their seats. -->
<script lang="ts">
  import { ownEmblem } from "../../../board/own-emblem";
  import { ownName } from "../../../browser/names";
  import { HAS_SERVER } from "../../../browser/reach";
  import type { Command, Refusal, Seat, SeatPlayer } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { runningScore } from "../../../lists/result";
  import { isOnDevice } from "../../../net/last-known";
  import { link } from "../../../net/link";
  import { junction } from "../../../net/platforms";
  import Notifying from "../../../profile/Notifying.svelte";
  import { usualLevel } from "../../../setup/choices";
  import { NewGame } from "../../../setup/new-game.svelte";
  import InPerson from "../../../sharing/InPerson.svelte";
  import SendLink from "../../../sharing/SendLink.svelte";
  import Share from "../../../sharing/Share.svelte";
  import Confirm from "../../../ui/Confirm.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import type { Table } from "../table.svelte";
  import CallOff, { callOffLabel } from "./CallOff.svelte";
  import Pace from "./Pace.svelte";
  import { REACTIONS } from "./presence.svelte";
  import SeatEmblem from "./SeatEmblem.svelte";
  import SeatName from "./SeatName.svelte";
  import Sides from "./Sides.svelte";

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
  const { view, seating, presence } = $derived(table);
  /** The static site offers no keys, since links made from them would lead nowhere. */
  const keys = $derived(HAS_SERVER ? view.keys : null);
  const game = $derived(table.module.kind);
  const inviting = $derived(keys !== null && !view.result && seating.open.length > 0);
  const own = $derived(seating.here.includes(view.near) ? view.near : seating.here[0]);
  const nameable = $derived(view.result || view.refereed ? [] : seating.here);
  const callOff = $derived(callOffLabel(table));
  let page:
    | { is: "watch" | "call-off" }
    | { is: "move"; seat: Seat; key: string }
    | { is: "confirm"; title: string; about: string; command: Command }
    | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  const newGame = new NewGame();

  function showWatchLink(): void {
    page = { is: "watch" };
    if (isOnDevice(table.id)) junction?.syncing.expectWatchers();
  }

  async function ask(command: Command): Promise<void> {
    page = undefined;
    refusal = await table.ask(command);
  }

  async function sit(seat: Seat, key: string): Promise<void> {
    await ask({ type: "sit", seat, key, name: ownName(), emblem: ownEmblem() });
    if (!refusal) onclose();
  }

  async function offerSeat(seat: Seat, offered: boolean): Promise<void> {
    const reply = await link.request({ type: "offer-seat", table: table.id, seat, offered });
    refusal = reply.type === "refused" ? reply.refusal : undefined;
    page = reply.type === "found" ? { is: "move", seat, key: reply.key } : undefined;
  }

  /** A device's own table takes no guest, so the game goes on from here at one of the server's. */
  function inviteTo(wanted: Seat): void {
    const playerAt = (seat: Seat): SeatPlayer => {
      const occupant = view.seats[seat];
      if (occupant?.kind === "computer") return occupant;
      if (seating.hasResigned(seat)) return { kind: "computer", bot: usualLevel(table.module) };
      if (seat === wanted) return { kind: "open" };
      return { kind: "person", name: seating.givenName(seat) ?? undefined };
    };
    const { rules, position, seats } = view.game;
    const players = Object.fromEntries(seats.map((seat) => [seat, playerAt(seat)]));
    void newGame.start({ game, rules, position, seats: players, help: true });
  }

  /** Whether this device may free the seat of someone at another. */
  function mayFree(seat: Seat): boolean {
    const hasWaited = presence.away.includes(seat) || seating.isStoodInFor(seat);
    return !presence.isConnected(seat) && (view.host || (seating.isHosts(seat) && hasWaited));
  }

  // When the last guest sits down, the game is what everyone wants to see, unless they are typing.
  let wasInviting = false;
  let typing = false;
  $effect(() => {
    if (wasInviting && !inviting && !typing) onclose();
    wasInviting = inviting;
  });
</script>

{#snippet action(label: string, described: string, act: () => void)}
  <button type="button" class="button small" aria-describedby={described} onclick={act}>
    {label}
  </button>
{/snippet}

{#snippet confirmed(title: string, about: string, described: string, command: Command)}
  {@render action(title, described, () => (page = { is: "confirm", title, about, command }))}
{/snippet}

{#snippet actions(seat: Seat, described: string)}
  {const { vacancy } = $derived(presence)}
  {const reopen = $derived<Command>({ type: "reopen", seat })}
  {#if vacancy?.seats.includes(seat)}
    {@render action(t("sit-here"), described, () => sit(seat, vacancy.key))}
  {:else if !keys || view.result || view.refereed}
    <!-- There is nothing to sort out. -->
  {:else if seating.open.includes(seat)}
    {#if view.host}
      {@render confirmed(t("give-to-computer"), t("fill-seat-about"), described, {
        type: "fill",
        seat,
        bot: usualLevel(table.module),
      })}
    {/if}
    {@render confirmed(t("play-here"), t("fill-seat-about"), described, {
      type: "sit",
      seat,
      key: keys.invitation,
    })}
  {:else if view.reopenable.includes(seat)}
    {@render action(t("open-again"), described, () => ask(reopen))}
  {:else if seating.isHere(seat)}
    {#if !isOnDevice(table.id)}
      {@render action(t("move-seat"), described, () => offerSeat(seat, true))}
    {:else if seating.here.length > 1}
      {@render action(t("move-seat"), described, () => inviteTo(seat))}
    {/if}
    {#if view.shared && (!view.host || seating.here.length > 1)}
      {@render confirmed(t("leave-seat"), t("leave-seat-about"), described, reopen)}
    {/if}
  {:else if seating.isRemote(seat)}
    {#if own && presence.away.includes(seat)}
      {@render action(t("let-computer-play"), described, () => ask({ type: "stand-in", seat }))}
    {/if}
    {#if mayFree(seat)}
      {const about = $derived(t("reopen-seat-about", { name: seating.player(seat) }))}
      {@render confirmed(t("reopen-seat"), about, described, reopen)}
    {/if}
  {/if}
{/snippet}

{#if keys && page?.is === "watch"}
  <Dialog title={t("watch-link")} {onclose}>
    <p>{t("watch-link-about")}</p>
    {#if isOnDevice(table.id) && junction?.server.lost}
      <p class="soft">{t("watch-once-sent")}</p>
    {/if}
    <Share url={table.url(keys.watch)} message={t("watch-message", { game: t(`game-${game}`) })} />
  </Dialog>
{:else if page?.is === "move" && seating.isHere(page.seat)}
  {const { seat, key } = $derived(page)}
  <Dialog title={t("move-seat")} {onclose}>
    <p>{t("move-seat-about")}</p>
    <Share url={table.url(key)} message={t(`game-${game}`)} />
    <button type="button" class="button quiet" onclick={() => offerSeat(seat, false)}>
      {t("cancel-link")}
    </button>
  </Dialog>
{:else if page?.is === "confirm"}
  {const { title, about, command } = $derived(page)}
  <Confirm {title} {about} act={() => ask(command)} onclose={() => (page = undefined)} />
{:else if page?.is === "call-off"}
  <CallOff {table} onclose={() => (page = undefined)} />
{:else}
  <Dialog title={t(inviting ? "invite" : "players")} {onclose}>
    {#if keys && inviting}
      <SendLink
        url={table.url(keys.invitation)}
        message={t("invite-message", { game: t(`game-${game}`) })}
      />
    {:else if own && view.shared}
      <fieldset class="button-row" aria-label={t("say-something")}>
        {#each REACTIONS as reaction (reaction)}
          <button
            type="button"
            class="button small"
            onclick={() => {
              void table.react(reaction);
              onclose();
            }}
          >
            {t(`reaction-${reaction}`)}
          </button>
        {/each}
      </fieldset>
    {/if}
    <div
      class="names"
      oninput={() => (typing = true)}
      onfocusout={() => (typing = false)}
      onchange={() => (typing = false)}
    >
      {#each nameable as seat (seat)}
        <SeatName {table} {seat} isOwn={seat === own} />
      {/each}
    </div>
    {#if keys && inviting}
      <InPerson url={table.url(keys.invitation)} code={keys.code} />
      <p class="soft">{t("invite-not-for-you")}</p>
      <Pace {table} />
    {/if}
    <Sides {table} {actions} />
    {#if view.series.games > 0 && seating.open.length === 0}
      <p>{runningScore(view, seating)}</p>
    {/if}
    <Problem refusal={refusal ?? newGame.refusal} />
    {#each nameable as seat (seat)}
      <SeatEmblem {table} {seat} isOwn={seat === own} />
    {/each}
    {#if keys && view.shared && !view.result && !view.refereed}
      {#if !inviting}
        <Pace {table} />
      {/if}
      {#if view.slow}
        <Notifying />
      {/if}
    {/if}
    {#if keys}
      <button type="button" class="button" onclick={showWatchLink}>
        {t("watch-link")}
      </button>
      {#if presence.watchers > 0}
        <p class="soft">{t("watchers", { count: presence.watchers })}</p>
      {/if}
    {/if}
    {#if callOff}
      <button type="button" class="button quiet" onclick={() => (page = { is: "call-off" })}>
        {t(callOff)}
      </button>
    {/if}
  </Dialog>
{/if}

<style>
  .names {
    display: contents;
  }

  fieldset .button {
    min-width: 28%;
    border-radius: 1.4rem 1.4rem 1.4rem 0.3rem;
  }
</style>
