<!-- The table's people: inviting them, seeing who is there, and sorting out their seats. -->
<script lang="ts" generics="Scene">
  import { untrack } from "svelte";
  import type { Command, Refusal, Seat } from "../generated/protocol";
  import { usualLevel } from "../home/choices";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import { OFFLINE } from "../net/reach";
  import { runningScore } from "../table/result";
  import type { Table } from "../table/table.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { REACTIONS } from "./company.svelte";
  import NameField from "./NameField.svelte";
  import { ownName, rememberName } from "./names";
  import Share from "./Share.svelte";
  import Sides from "./Sides.svelte";

  const { table, onclose }: { table: Table<Scene>; onclose: () => void } = $props();
  const { view, seating, company } = $derived(table);
  /** The links that they make would lead nowhere from the offline site. */
  const keys = $derived(OFFLINE ? null : view.keys);
  const game = $derived(view.game.board.game);
  const inviting = $derived(keys !== null && !view.result && seating.open.length > 0);
  const own = $derived(seating.here.includes(view.near) ? view.near : seating.here[0]);
  let page: { is: "watch" } | { is: "move" | "reopen"; seat: Seat } | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  let savedName = untrack(() => (own && seating.givenName(own)) ?? "");
  let name = $state(savedName);

  async function ask(command: Command): Promise<void> {
    page = undefined;
    refusal = await table.ask(command);
  }

  async function rename(): Promise<void> {
    savedName = name;
    if (own) await ask({ type: "name", seat: own, name });
    if (!refusal) rememberName(name);
  }

  // When the last guest sits down, the game is what everyone wants to see, unless they are typing.
  let wasInviting = false;
  $effect(() => {
    if (wasInviting && !inviting && untrack(() => name === savedName)) onclose();
    wasInviting = inviting;
  });
</script>

{#snippet action(label: string, described: string, act: () => void)}
  <button type="button" class="button small" aria-describedby={described} onclick={act}>
    {label}
  </button>
{/snippet}

{#snippet actions(seat: Seat, described: string)}
  {#if !keys && !view.result && company.invited && seating.open.includes(seat)}
    {@render action(t("sit-here"), described, () =>
      ask({ type: "sit", seat, key: table.key ?? "", name: ownName() }).then(
        () => refusal || onclose(),
      ),
    )}
  {:else if !keys || view.result}
    <!-- There is nothing to sort out. -->
  {:else if seating.open.includes(seat)}
    {#if view.host}
      {@render action(t("give-to-computer"), described, () =>
        ask({ type: "fill", seat, bot: usualLevel(game) }),
      )}
    {/if}
    {@render action(t("play-here"), described, () =>
      ask({ type: "sit", seat, key: keys.invitation }),
    )}
  {:else if seating.isHere(seat)}
    {@render action(t("move-seat"), described, () => (page = { is: "move", seat }))}
    {#if view.shared && (!view.host || seating.here.length > 1)}
      {@render action(t("leave-seat"), described, () => (page = { is: "reopen", seat }))}
    {/if}
  {:else if seating.isRemote(seat)}
    {#if own && company.away.includes(seat)}
      {@render action(t("let-computer-play"), described, () => ask({ type: "stand-in", seat }))}
    {/if}
    {#if (view.host || seating.isHosts(seat)) && !company.isConnected(seat)}
      {@render action(t("reopen-seat"), described, () => (page = { is: "reopen", seat }))}
    {/if}
  {/if}
{/snippet}

{#if keys && page?.is === "watch"}
  <Dialog title={t("watch-link")} {onclose}>
    <p>{t("watch-link-about")}</p>
    <Share url={table.url(keys.watch)} message={t("watch-message", { game: t(`game-${game}`) })} />
  </Dialog>
{:else if page?.is === "move" && keys?.seats[page.seat]}
  <Dialog title={t("move-seat")} {onclose}>
    <p>{t("move-seat-about")}</p>
    <Share url={table.url(keys.seats[page.seat])} message={t(`game-${game}`)} />
  </Dialog>
{:else if page?.is === "reopen"}
  {const seat = $derived(page.seat)}
  {const title = $derived(t(seating.isHere(seat) ? "leave-seat" : "reopen-seat"))}
  <Dialog {title} {onclose} read>
    <p>
      {seating.isHere(seat)
        ? t("leave-seat-about")
        : t("reopen-seat-about", { name: seating.player(seat) })}
    </p>
    <button type="button" class="button primary" onclick={() => ask({ type: "reopen", seat })}>
      {title}
    </button>
    <button type="button" class="button" data-first onclick={onclose}>
      {t("keep-playing")}
    </button>
  </Dialog>
{:else}
  <Dialog title={t(inviting ? "invite" : "players")} {onclose}>
    {#if keys && inviting}
      <Share
        url={table.url(keys.invitation)}
        message={t("invite-message", { game: t(`game-${game}`) })}
        code={keys.code}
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
    <Sides {table} {actions} />
    {#if view.series.games > 0}
      <p>{runningScore(view, seating)}</p>
    {/if}
    {#if refusal}
      <p class="problem" role="alert">{whyRefused(refusal)}</p>
    {/if}
    {#if own && !view.result}
      <NameField bind:name onchange={rename} />
    {/if}
    {#if keys}
      <button type="button" class="button" onclick={() => (page = { is: "watch" })}>
        {t("watch-link")}
      </button>
      {#if company.watchers > 0}
        <p class="soft">{t("watchers", { count: company.watchers })}</p>
      {/if}
    {/if}
  </Dialog>
{/if}

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  fieldset .button {
    min-width: 28%;
    border-radius: 1.4rem 1.4rem 1.4rem 0.3rem;
  }
</style>
