<!-- The seats round a small board. A tap gives one to the next kind of player. -->
<script lang="ts">
  import { EMBLEMS } from "../../art/emblems";
  import Medallion from "../../art/Medallion.svelte";
  import { ownEmblem } from "../../board/own-emblem";
  import type { Answers, GameModule } from "../../games/module";
  import type { Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { PERSON_FIRST } from "../../setup/choices";
  import Icon from "../../ui/Icon.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";

  interface Props {
    module: GameModule;
    answers: Answers;
    /** Each seat in play, with the question of who has it. */
    players: [string, Seat][];
    onchange: (changes: Answers) => void;
  }

  const { module, answers, players, onchange }: Props = $props();
  const { options } = $derived(module);
  const own = ownEmblem();
  const emblems = [...(own ? [own] : []), ...EMBLEMS.filter((emblem) => emblem !== own)];

  /** The players with the same answer, this one among them. */
  const alike = (player: string): string[] =>
    players.flatMap(([each]) => (answers[each] === answers[player] ? each : []));

  function nameOf(player: string): string {
    if (answers[player] === "computer") return t(`creature-${answers.level}`);
    if (answers[player] === "invite") return t("option-seat-invite");
    const number = 1 + players.findIndex(([each]) => each === player);
    return alike(player).length === 1 ? t("name-you") : t("name-player", { number });
  }

  function pass(player: string): void {
    const next = PERSON_FIRST[PERSON_FIRST.indexOf(answers[player] ?? "") + 1];
    onchange({ [player]: next ?? PERSON_FIRST[0] });
  }
</script>

<fieldset
  class="floor {module.shape}"
  aria-label={t("options-players")}
  aria-describedby="seats-hint"
>
  <div class="picture" aria-hidden="true"><module.Picture {answers} /></div>
  {#each players as [player, seat] (player)}
    {const answer = $derived(answers[player])}
    <button
      type="button"
      class="button seat-{options.players.indexOf(player)}"
      aria-label={t("score-of", { name: options.playerName(player), score: nameOf(player) })}
      aria-live="polite"
      data-seated={answer}
      data-taps="brisk"
      onclick={() => pass(player)}
    >
      {#if answer === "invite"}
        <span class="empty"><Icon name="send" /></span>
      {:else if answer === "person"}
        <Medallion emblem={emblems[alike(player).indexOf(player)]} />
      {:else}
        <Medallion level={answers.level} look={alike(player).reverse().indexOf(player)} />
      {/if}
      {#if module.byColour}
        <span class="colour"><SeatMark {seat} /></span>
      {/if}
      <span>{nameOf(player)}</span>
    </button>
  {/each}
</fieldset>
<p id="seats-hint" class="soft">{t("seats-hint")}</p>

<style>
  fieldset {
    position: relative;
    height: clamp(9.4rem, 45vh - 10rem, 20rem);
    overflow: hidden;
    border-radius: 1.1rem;
    container-type: size;
    --portrait: clamp(2.5rem, 24cqh, 4.5rem);
  }

  .picture {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }

  .square .picture {
    width: 94cqh;
  }

  .long .picture {
    width: min(96cqw, 135cqh);
  }

  .button {
    position: absolute;
    padding: 0.15rem 0.5rem;
    background: #3a1408;
    font-size: 0.95rem;
  }

  .square .button {
    flex-direction: column;
    gap: 0.1rem;
    min-width: 5.2rem;
    --side: max(0.4rem, 50cqw - 47cqh - 4.6rem);
  }

  .long .button {
    left: 50%;
    padding: 0 1rem 0 0.1rem;
    border-radius: 3rem;
    translate: -50%;
    --portrait: clamp(2.4rem, 20cqh, 4rem);
  }

  /* The first seat is the near one, and the rest follow counter-clockwise. */
  .seat-0,
  .seat-3 {
    bottom: 2cqh;
  }

  .seat-1,
  .seat-2 {
    top: 2cqh;
  }

  .square :is(.seat-0, .seat-1) {
    right: var(--side);
  }

  .square :is(.seat-2, .seat-3) {
    left: var(--side);
  }

  .colour {
    position: absolute;
    top: 0.2rem;
    left: 0;
    display: flex;
    border-radius: 50%;
    background: var(--ivory);
    scale: 0.85;
  }

  .empty {
    display: grid;
    place-items: center;
    width: var(--portrait);
    height: var(--portrait);
    border: 2px dashed currentcolor;
    border-radius: 50%;
  }

  p {
    margin-top: calc(0.25rem - var(--gap));
    font-size: 0.92rem;
    text-align: center;
  }
</style>
