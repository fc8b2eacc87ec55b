<!-- One tap picks a piece up and the next puts it down. Its step can be typed instead. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { type Point, upTo } from "../../../art/scatter";
  import { reportChanges } from "../../../board/drafting.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import Choice from "../../../ui/Choice.svelte";
  import NumberField from "../../../ui/NumberField.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import YesOrNo from "../../../ui/YesOrNo.svelte";
  import type { EditorProps } from "../../module";
  import { distance } from "../board/aim";
  import Board from "../board/Board.svelte";
  import { centreOf, SQUARE, viewBox, WIDTH } from "../board/geometry";
  import type { Piece } from "../board/scene";
  import { HOME, RETURNING, WAITING } from "../generated";
  import { boardOf, throwsOf } from "../words/standing";
  import { Draft } from "./draft.svelte";

  const { opening, start, onchange }: EditorProps = $props();
  const draft = untrack(() => new Draft(start, opening));
  const { rules } = $derived(boardOf(opening));
  const { pieces } = $derived(draft);
  const owing = $derived(
    rules.needs_capture
      ? draft.colours
          .map(({ colour }) => colour)
          .filter((colour) => !draft.captors.join().includes(colour))
      : [],
  );
  let held: Piece | undefined = $state.raw();

  reportChanges(draft, (position) => onchange(position));

  const spotOf = ({ colour, slot, place }: Piece): Point => centreOf(colour, place, SQUARE, slot);

  function tapped({
    currentTarget,
    clientX,
    clientY,
  }: MouseEvent & { currentTarget: Element }): void {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const at = {
      x: WIDTH * ((clientX - x) / width - 0.5),
      y: WIDTH * ((clientY - y) / width - 0.5),
    };
    const nearest = (all: Piece[]): Piece | undefined =>
      [...all].sort((a, b) => distance(spotOf(a), at) - distance(spotOf(b), at))[0];
    const piece = held;
    held = piece ? undefined : nearest(pieces);
    if (!piece) return;
    // The middle column is walked both ways, and a piece that is far along is on its way back.
    const places = piece.place > HOME / 2 ? [...RETURNING, ...upTo(HOME + 1)] : upTo(HOME + 1);
    draft.put(piece, nearest(places.map((place) => ({ ...piece, place })))?.place ?? WAITING);
  }
</script>

<p>{t(held ? "edit-put-down" : "edit-pick-up")}</p>
<div class="cloth">
  <Board scene={{ pieces, owing }} lie={SQUARE}>
    <svg
      class="layer"
      viewBox={viewBox(SQUARE)}
      aria-hidden="true"
      data-taps="each"
      onclick={tapped}
    >
      {#if held}
        {const { x, y } = $derived(spotOf(held))}
        <circle cx={x} cy={y} r="46" fill="none" stroke="#24110a" stroke-width="16" />
        <circle cx={x} cy={y} r="46" fill="none" stroke="#fff" stroke-width="9" />
      {/if}
    </svg>
  </Board>
</div>
<div class="card">
  <Choice
    legend={t("set-up-mover")}
    values={draft.colours.map(({ colour }) => colour)}
    value={draft.mover}
    label={(each) => t(`seat-${each}`)}
    onchange={(each) => (draft.mover = each)}
  />
  <Choice
    legend={t("edit-throw")}
    values={["", ...throwsOf(rules).map(({ score }) => `${score}`)]}
    value={draft.score}
    label={(each) => each || t("edit-no-throw")}
    onchange={(each) => (draft.score = each)}
  />
  {#each rules.needs_capture ? opening.sides : [] as side (side[0])}
    {const letters = $derived(side.join(""))}
    <YesOrNo
      legend={t("edit-captured", { name: side.map((seat) => t(`seat-${seat}`)).join(", ") })}
      value={draft.captors.includes(letters)}
      onchange={(is) =>
        (draft.captors = is
          ? [...draft.captors, letters]
          : draft.captors.filter((each) => each !== letters))}
    />
  {/each}
</div>
<div class="card">
  <p class="soft">{t("edit-steps")}</p>
  {#each draft.colours as own (own.colour)}
    <fieldset class="column">
      <legend><SeatMark seat={own.colour} /> {t(`seat-${own.colour}`)}</legend>
      <div class="button-row">
        {#each own.pieces as place, index (index)}
          <NumberField
            label={t("edit-piece", { number: index + 1 })}
            value={place}
            max={HOME}
            onchange={(step) => (own.pieces[index] = step)}
          />
        {/each}
      </div>
      {#if rules.entry === "grace" && own.pieces.every((place) => place === WAITING)}
        <YesOrNo
          legend={t("edit-free-entry")}
          value={own.free_entry}
          onchange={(is) => (own.free_entry = is)}
        />
      {/if}
    </fieldset>
  {/each}
</div>

<style>
  .cloth {
    width: min(100%, 34rem);
    margin: auto;
    isolation: isolate;
  }

  svg {
    cursor: pointer;
    pointer-events: auto;
    touch-action: manipulation;
  }

  fieldset {
    gap: 0.5rem;
  }

  legend {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    font-weight: 600;
  }
</style>
