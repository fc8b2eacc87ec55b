<!-- The two ways into a game with other devices: inviting, and typing a code. -->
<script lang="ts">
  import { untrack } from "svelte";
  import {
    familyLink,
    GATHER_LINK,
    gatheringLink,
    type InviteOrCode,
    inviteOrCodeLink,
    tableLink,
    YOU_LINK,
  } from "../../browser/links";
  import { HAS_SERVER, LINKED_SERVER } from "../../browser/reach";
  import { goTo } from "../../browser/visits.svelte";
  import { GAMES } from "../../games";
  import type { GameModule } from "../../games/module";
  import type { Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { answersFor, guestsOf } from "../../setup/choices";
  import { NewGame } from "../../setup/new-game.svelte";
  import { nameOf, offeredWays, usualRules } from "../../setup/ways";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon, { type IconName } from "../../ui/Icon.svelte";
  import { bringIntoView } from "../../ui/input";
  import Problem from "../../ui/Problem.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";
  import WayCard from "./WayCard.svelte";

  const { asked }: { asked?: InviteOrCode } = $props();
  const newGame = new NewGame();
  let open: InviteOrCode | undefined = $state(untrack(() => (HAS_SERVER ? asked : undefined)));
  /** The game whose ways of playing are being looked through. */
  let browsing: GameModule | undefined = $state.raw();
  let code = $state("");
  let refusal: Refusal | undefined = $state.raw();

  function invite(module: GameModule, rules: string): void {
    void newGame.play(module, answersFor(module, rules, guestsOf(module)));
  }

  async function find(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const reply = await link.request({ type: "find", code, gatherings: true });
    if (reply.type === "found") goTo(tableLink(reply.table, reply.key));
    else if (reply.type === "gathered")
      goTo(gatheringLink(reply.gathering, reply.key ?? undefined));
    else refusal = reply.refusal;
  }

  function close(): void {
    open = undefined;
    refusal = undefined;
  }
</script>

{#snippet entrance(way: InviteOrCode, icon: IconName, label: string)}
  {#if HAS_SERVER}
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
      {const rules = $derived(usualRules(module))}
      <div class="column choice">
        <button
          type="button"
          id="invite-{module.kind}"
          class="button game"
          aria-describedby="usual-{module.kind}"
          data-first
          onclick={() => invite(module, rules)}
        >
          <SeatMark seat={module.sign} />{t(`game-${module.kind}`)}
        </button>
        <p>
          <span id="usual-{module.kind}" class="soft" dir="auto">{nameOf(module, rules)}</span>
          <button
            type="button"
            class="button small"
            aria-describedby="invite-{module.kind}"
            onclick={() => (browsing = module)}
          >
            {t("other-ways")}
          </button>
        </p>
      </div>
    {/each}
    <Problem refusal={newGame.refusal} />
    <a class="button" href={GATHER_LINK}><Icon name="wall" />{t("gather-offer")}</a>
  </Dialog>
  {#if browsing}
    {const module = $derived(browsing)}
    <Dialog title={t("option-preset")} onclose={() => (browsing = undefined)}>
      <Problem refusal={newGame.refusal} {@attach bringIntoView} />
      <div class="column choice">
        {#each offeredWays(module) as way (way.id ?? way.rules)}
          <button
            type="button"
            class="button way"
            data-first
            onclick={() => invite(module, way.rules)}
          >
            <WayCard {module} {way} />
          </button>
        {/each}
      </div>
      <a class="button" href={familyLink(module.kind)}
        ><Icon name="help" />{t("family-questions")}</a
      >
    </Dialog>
  {/if}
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
    <a class="button quiet" href={YOU_LINK}>{t("played-elsewhere")}</a>
  </Dialog>
{/if}

<style>
  .game {
    min-height: 4rem;
    font: 1.4rem var(--display);
  }

  .choice {
    gap: 0.5rem;
  }

  .choice p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
    align-items: center;
    justify-content: space-between;
  }

  .choice span {
    min-width: 0;
  }

  .way {
    padding: 0;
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
