<!-- The cups as buttons, with the playable ones lit. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardController } from "../../../board/controller.svelte";
  import type { Cup } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { whyIllegal } from "../../../i18n/refusals";
  import { roving } from "../../../ui/roving";
  import { boardOf } from "../words/standing";
  import { gainOf } from "../words/values";
  import { cupName, kasiName } from "../words/words";
  import { cupCentre, type Layout, ownerOf } from "./layout";
  import type { Scene } from "./presenter";

  const { board, layout }: { board: BoardController<Scene>; layout: Layout } = $props();
  const { cups, kasis } = $derived(board.playback.scene);
  const lifts = $derived(board.canAct ? boardOf(board.view.game).lifts : []);

  const pointed = $derived(lifts.find(({ action }) => action === board.pointed.value)?.cup);

  const actionOf = (cup: Cup): string | undefined => lifts.find((lift) => lift.cup === cup)?.action;

  const which = (cup: Cup): string => cupName(cup, board.seating);

  function name(cup: Cup, shells: number | null): string {
    const args = { which: which(cup), shells: shells ?? 0 };
    const holding = t(shells === null ? "cup-closed" : "cup-holding", args);
    const kasi = kasis.find((each) => each.cup === cup);
    return kasi ? `${holding}, ${kasiName(kasi, board.seating)}` : holding;
  }

  /** Asks for a cup's preview, and returns whether that is news. */
  function foresee(cup: Cup): boolean {
    const playable = lifts.some((lift) => lift.cup === cup && !lift.barred);
    if (!playable || !board.previews.value || pointed === cup) return false;
    board.pointed.value = actionOf(cup);
    return true;
  }

  // On a slow line, the tap comes before the preview.
  $effect(() => {
    const cup = pointed;
    const preview = cup === undefined ? undefined : board.preview(actionOf(cup));
    if (cup === undefined || preview?.game !== "pallanguzhi") return;
    const ends = () => t("preview-ends", { which: which(preview.last ?? cup) });
    untrack(() => board.explain(() => `${ends()} ${gainOf(preview)}`));
  });

  function touch(cup: Cup): void {
    // A finger cannot hover, so with previews on its first tap shows and its second sows.
    if (foresee(cup)) return;
    board.pointed.value = undefined;
    const lift = lifts.find((each) => each.cup === cup);
    const barred = lift?.barred;
    if (barred) board.explain(() => whyIllegal(barred));
    else if (lift) void board.act({ type: "play", action: lift.action });
    else if (board.canAct) board.explain(() => t("other-row"));
    else board.explain(board.whyNotNow);
  }
</script>

<fieldset class="layer" aria-label={t("cups")} {@attach roving}>
  {#each cups as shells, cup (cup)}
    {const { x, y } = $derived(cupCentre(layout, cup, board.view.near))}
    {const playable = $derived(lifts.some((lift) => lift.cup === cup && !lift.barred))}
    <button
      type="button"
      class={[
        "cup",
        {
          playable,
          far: ownerOf(cup) !== board.view.near,
          turned: layout.isTurned,
          advised: playable && actionOf(cup) === board.advice.value,
        },
      ]}
      style:--x={x}
      style:--y={y}
      style:--pitch={layout.pitch}
      aria-label={name(cup, shells)}
      aria-disabled={!playable}
      data-foreseen={board.preview(actionOf(cup)) !== undefined}
      data-rove
      data-taps={pointed === cup ? "each" : "brisk"}
      onclick={() => touch(cup)}
      onpointermove={({ pointerType }) => pointerType === "mouse" && foresee(cup)}
      onfocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && foresee(cup)}
    ></button>
  {/each}
</fieldset>

<style>
  /* The target is the cup and its numeral. */
  .cup {
    position: absolute;
    top: calc(50% + (var(--y) - 68) * var(--unit));
    left: calc(50% + (var(--x) - var(--pitch) / 2) * var(--unit));
    width: calc(var(--pitch) * var(--unit));
    height: calc(164 * var(--unit));
    border-radius: calc(50 * var(--unit));
    cursor: default;
    pointer-events: auto;
    --centre: calc(68 * var(--unit));
  }

  .far {
    top: calc(50% + (var(--y) - 96) * var(--unit));
    --centre: calc(96 * var(--unit));
  }

  .turned {
    transform-origin: 50% var(--centre);
    rotate: -90deg;
  }

  .cup:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -2px;
    box-shadow: 0 0 0 4px var(--lacquer);
  }

  .playable {
    cursor: pointer;
  }

  .playable::before {
    position: absolute;
    top: var(--centre);
    left: 50%;
    border-radius: 50%;
    translate: -50% -50%;
    width: calc(100 * var(--unit));
    height: calc(100 * var(--unit));
    border: calc(4.5 * var(--unit)) solid var(--gold);
    box-shadow:
      0 0 calc(12 * var(--unit)) #ffb13db3,
      inset 0 0 calc(10 * var(--unit)) #ffb13d80;
    content: "";
  }

  /* A pointer in the lane between the rows. */
  .advised::after {
    position: absolute;
    top: calc(var(--centre) - 88 * var(--unit));
    left: calc(50% - 24 * var(--unit));
    width: calc(48 * var(--unit));
    height: calc(36 * var(--unit));
    background: #fff;
    animation: beckon 700ms 6 alternate ease-in-out;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    content: "";
  }

  .advised::before {
    border-color: #fff;
    border-width: calc(8 * var(--unit));
  }

  .advised.far::after {
    top: calc(var(--centre) + 52 * var(--unit));
    scale: 1 -1;
  }

  @keyframes beckon {
    to {
      translate: 0 calc(-8 * var(--unit));
    }
  }

  @media (hover: hover) {
    .playable:hover::before {
      border-color: #fff;
      background: #ffd16626;
    }
  }
</style>
