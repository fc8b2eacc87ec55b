<!-- Shells are put into the cups, or taken out, by tapping them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { reportChanges } from "../../../board/drafting.svelte";
  import type { Cup } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import Choice from "../../../ui/Choice.svelte";
  import NumberField from "../../../ui/NumberField.svelte";
  import { roving } from "../../../ui/roving";
  import YesOrNo from "../../../ui/YesOrNo.svelte";
  import type { EditorProps } from "../../module";
  import Board from "../board/Board.svelte";
  import CupNumbers from "../board/CupNumbers.svelte";
  import { cupCentre, mirroredIf, numberOf, ownerOf, PLAYERS, TALL, WIDE } from "../board/layout";
  import { isClockwise } from "../words/standing";
  import { Draft } from "./draft.svelte";

  const TOUCHES = {
    add: (shells: number | null) => (shells ?? 0) + 1,
    take: (shells: number | null) => Math.max(0, (shells ?? 0) - 1),
    empty: () => 0,
    close: () => null,
  };
  type Touch = keyof typeof TOUCHES;

  const { opening, start, onchange }: EditorProps = $props();
  const draft = untrack(() => new Draft(start, opening));
  const { rounds } = draft;
  const touches = $derived(
    (Object.keys(TOUCHES) as Touch[]).filter((each) => each !== "close" || rounds > 1),
  );
  const narrow = new MediaQuery("max-width: 36rem");
  const layout = $derived(mirroredIf(isClockwise(opening), narrow.current ? TALL : WIDE));
  const { cups, kasis, stores } = $derived(draft);
  let touch: Touch = $state("add");
  let said = $state("");

  reportChanges(draft, (position) => onchange(position));

  const which = (cup: Cup): string =>
    t("cup-of", { name: t(`seat-${ownerOf(cup)}`), cup: numberOf(cup) });

  const nameOf = (cup: Cup): string =>
    t(cups[cup] === null ? "cup-closed" : "cup-holding", {
      which: which(cup),
      shells: cups[cup] ?? 0,
    });

  function put(cup: Cup, shells: number | null): void {
    draft.cups[cup] = shells;
    if (shells === null) draft.round = Math.max(2, draft.round);
    said = nameOf(cup);
  }
</script>

<Choice
  legend={t("edit-touch")}
  values={touches}
  value={touch}
  label={(each) => t(`edit-touch-${each}`)}
  onchange={(each) => (touch = each)}
/>
<div class="table">
  <Board
    scene={{ cups, kasis, stores, round: draft.round, trail: [], small: false }}
    {layout}
    near="S"
  >
    <CupNumbers {layout} near="S" />
    <fieldset class="layer" aria-label={t("cups")} {@attach roving}>
      {#each cups as shells, cup (cup)}
        {const { x, y } = $derived(cupCentre(layout, cup, "S"))}
        <button
          type="button"
          style:--x={x}
          style:--y={y + 14 * Math.sign(y)}
          aria-label={nameOf(cup)}
          data-rove
          onclick={() => put(cup, TOUCHES[touch](shells))}
          onkeydown={({ key }) => /^\d$/.test(key) && put(cup, Number(key))}
        >
          <!-- The button's label changes with each tap, which would make the next pass for a slip. -->
          <span data-taps="each"></span>
        </button>
      {/each}
    </fieldset>
  </Board>
  <p class="unseen" aria-live="polite">{said}</p>
</div>
<div class="card">
  <button type="button" class="button small" onclick={() => (draft.cups = cups.map(() => 0))}>
    {t("edit-empty-all")}
  </button>
  <div class="button-row">
    {#each PLAYERS as player, store (player)}
      <NumberField
        label={t("edit-store", { name: t(`seat-${player}`) })}
        value={stores[store] ?? 0}
        max={draft.total}
        onchange={(shells) => (draft.given = { store, shells })}
      />
    {/each}
    {#if rounds > 1}
      <NumberField
        label={t("edit-round")}
        value={draft.round}
        max={rounds}
        onchange={(round) => (draft.round = round)}
      />
    {/if}
  </div>
  <Choice
    legend={t("set-up-mover")}
    values={PLAYERS}
    value={draft.mover}
    label={(each) => t(`seat-${each}`)}
    onchange={(each) => (draft.mover = each)}
  />
  {#if draft.hasSecondTurns}
    <YesOrNo
      legend={t("edit-second-turn")}
      value={draft.isSecondTurn}
      onchange={(is) => (draft.isSecondTurn = is)}
    />
  {/if}
  {#each kasis as kasi (kasi.cup)}
    <Choice
      legend={t("edit-claims", { which: which(kasi.cup) })}
      values={["", "S", "N", "SN"]}
      value={kasi.claimants.join("")}
      label={(each) => t(each.length === 1 ? `seat-${each}` : each ? "edit-both" : "edit-nobody")}
      onchange={(each) => (kasi.claimants = PLAYERS.filter((player) => each.includes(player)))}
    />
  {/each}
</div>

<style>
  /* At 320 px the cups need the screen's whole width to be 44 px apart. */
  .table {
    position: relative;
    margin-inline: max(-0.5rem, -2.5vw);
    isolation: isolate;
  }

  fieldset button {
    position: absolute;
    top: calc(50% + (var(--y) - 82) * var(--unit));
    left: calc(50% + (var(--x) - 51) * var(--unit));
    width: calc(102 * var(--unit));
    height: calc(164 * var(--unit));
    border-radius: calc(50 * var(--unit));
    outline-color: #fff;
    pointer-events: auto;
  }

  span {
    position: absolute;
    inset: 0;
  }
</style>
