<!-- The two ways into a game with other devices: inviting, and typing a code. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { type InviteOrCode, inviteOrCodeLink, tableLink } from "../../browser/links";
  import { LINKED_SERVER, OFFLINE } from "../../browser/reach";
  import { goTo } from "../../browser/visits.svelte";
  import { GAMES } from "../../games";
  import type { GameModule } from "../../games/module";
  import type { Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { readAnswers, setupFor } from "../../parts/choices";
  import { NewGame } from "../../parts/new-game.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon, { type IconName } from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";

  const { asked }: { asked?: InviteOrCode } = $props();
  const newGame = new NewGame();
  let open: InviteOrCode | undefined = $state(untrack(() => (OFFLINE ? undefined : asked)));
  let code = $state("");
  let refusal: Refusal | undefined = $state.raw();

  function invite(module: GameModule): void {
    const guests = module.options.players.slice(1).map((player) => [player, "invite"]);
    void newGame.start(setupFor(module, readAnswers(module, Object.fromEntries(guests))));
  }

  async function find(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const reply = await link.request({ type: "find", code });
    if (reply.type === "found") goTo(tableLink(reply.table, reply.key));
    else refusal = reply.refusal;
  }

  function close(): void {
    open = undefined;
    refusal = undefined;
  }
</script>

{#snippet entrance(way: InviteOrCode, icon: IconName, label: string)}
  {#if !OFFLINE}
    <button type="button" class="button" onclick={() => (open = way)}>
      <Icon name={icon} />{label}
    </button>
  {:else if LINKED_SERVER}
    <a class="button" href={LINKED_SERVER + inviteOrCodeLink(way)}><Icon name={icon} />{label}</a>
  {/if}
{/snippet}

{@render entrance("invite", "people", t("invite-someone"))}
{@render entrance("code", "keypad", t("have-a-code"))}

{#if open === "invite"}
  <Dialog title={t("invite-someone")} onclose={close}>
    <p class="soft">{t("invite-about")}</p>
    {#each GAMES as module (module.kind)}
      <button type="button" class="button game" data-first onclick={() => invite(module)}>
        <SeatMark seat={module.emblem} />{t(`game-${module.kind}`)}
      </button>
    {/each}
    <Problem refusal={newGame.refusal} />
  </Dialog>
{:else if open === "code"}
  <Dialog title={t("have-a-code")} onclose={close}>
    <form onsubmit={find}>
      <label>
        <span class="soft">{t("code-hint")}</span>
        <input
          class="field"
          inputmode="numeric"
          autocomplete="off"
          maxlength="40"
          data-first
          bind:value={code}
        >
      </label>
      <Problem {refusal} />
      <button type="submit" class="button primary">{t("find-game")}</button>
    </form>
  </Dialog>
{/if}

<style>
  .game {
    min-height: 4rem;
    font: 1.4rem var(--display);
  }

  form {
    display: grid;
    gap: 1rem;
  }

  input {
    margin-top: 0.3rem;
    font-size: 1.8rem;
    letter-spacing: 0.08em;
    text-align: center;
  }
</style>
