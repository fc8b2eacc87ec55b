<!-- The people whom the player has played. One tap challenges them to the same game again. -->
<script lang="ts">
  import Medallion from "../../art/Medallion.svelte";
  import { tableLink } from "../../browser/links";
  import { shortName } from "../../browser/names";
  import { goTo } from "../../browser/visits.svelte";
  import { GAMES } from "../../games";
  import type { GameModule } from "../../games/module";
  import type { Acquaintance, Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import FirstFew from "../../lists/FirstFew.svelte";
  import { link } from "../../net/link";
  import { NewGame } from "../../setup/new-game.svelte";
  import { titleOf, usualRules } from "../../setup/ways";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";

  const { people }: { people: Acquaintance[] } = $props();
  const inOrder = $derived([...people].sort((a, b) => Number(a.muted) - Number(b.muted)));
  const newGame = new NewGame();
  let chosen: Acquaintance | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();

  const nameOf = ({ name }: Acquaintance): string => (name ? shortName(name) : t("link-unnamed"));

  /** The game that a tap on someone starts, if it starts one. */
  function latestWith({ latest, muted }: Acquaintance): [GameModule, string] | undefined {
    const module = GAMES.find(({ kind }) => kind === latest?.[0]);
    return module && latest && !muted ? [module, latest[1]] : undefined;
  }

  function challenge(person: Acquaintance, game?: [GameModule, string]): void {
    if (person.challenge) goTo(tableLink(person.challenge));
    else if (game) void newGame.challenge(person.id, ...game);
    else chosen = person;
  }

  function deed(person: Acquaintance): string {
    const game = latestWith(person);
    if (person.challenge) return t("challenge-unanswered");
    return game ? t("challenge-to", { game: titleOf(...game) }) : t("muted");
  }

  async function mute({ id, muted }: Acquaintance): Promise<void> {
    const reply = await link.request({ type: "mute", person: id, muted: !muted });
    refusal = reply.type === "refused" ? reply.refusal : undefined;
    if (!refusal) chosen = undefined;
  }
</script>

<FirstFew title={t("people")} all={inOrder} few={4}>
  {#snippet children(shown)}
    <ul class="cards">
      {#each shown as person (person.id)}
        {const name = $derived(nameOf(person))}
        <li>
          <button
            type="button"
            class="button person"
            onclick={() => challenge(person, latestWith(person))}
          >
            <Medallion emblem={person.emblem ?? undefined} />
            <span class="column">
              <bdi>{name}</bdi>
              {#if person.won + person.lost > 0}
                <span class="soft detail"
                  >{t("score-with", { won: person.won, lost: person.lost })}</span
                >
              {/if}
              <span class={["detail", person.muted ? "soft" : "deed"]}>{deed(person)}</span>
            </span>
          </button>
          <button
            type="button"
            class="button quiet"
            aria-label={t("more-about", { name })}
            onclick={() => (chosen = person)}
          >
            <Icon name="more" />
          </button>
        </li>
      {/each}
    </ul>
    {#if !chosen}
      <Problem refusal={newGame.refusal} />
    {/if}
  {/snippet}
</FirstFew>

{#if chosen}
  {const person = $derived(chosen)}
  <Dialog title={nameOf(person)} onclose={() => (chosen = undefined)}>
    {#if person.challenge}
      <a class="button" href={tableLink(person.challenge)}>{t("challenge-unanswered")}</a>
    {:else if !person.muted}
      {#each GAMES as module (module.kind)}
        {const rules = $derived(usualRules(module))}
        <button
          type="button"
          class="button"
          data-first
          onclick={() => challenge(person, [module, rules])}
        >
          <SeatMark seat={module.sign} />{t("challenge-to", { game: titleOf(module, rules) })}
        </button>
      {/each}
    {/if}
    <p class="soft">{t("mute-about")}</p>
    <button type="button" class="button" onclick={() => mute(person)}>
      {t(person.muted ? "unmute" : "mute")}
    </button>
    <Problem refusal={refusal ?? newGame.refusal} />
  </Dialog>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.6rem;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--panel);
  }

  .person {
    --portrait: 2.8rem;
    gap: 0.8rem;
    justify-content: start;
    padding: 0.6rem 0 0.6rem 0.9rem;
    border: 0;
    background: none;
    line-height: 1.25;
    text-align: start;
  }

  .detail {
    font-size: 0.92rem;
    font-weight: 400;
  }

  .deed {
    color: var(--accent);
    font-weight: 600;
  }
</style>
