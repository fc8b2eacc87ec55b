<!-- The pieces as controls. One is moved by a tap on it or on its ghost, or by dragging it there. -->
<script lang="ts">
  import type { Point } from "../../../art/scatter";
  import type { BoardController } from "../../../board/controller.svelte";
  import { type Phrase, t } from "../../../i18n/i18n.svelte";
  import { whyIllegal } from "../../../i18n/refusals";
  import { roving } from "../../../ui/roving";
  import { isTap } from "../../../ui/taps";
  import type { OpenMove, OpenMoves } from "../controls/open-moves";
  import { HOME } from "../generated";
  import { boardOf } from "../words/standing";
  import { placeName } from "../words/words";
  import { distance, isDelivered, moveOf, touched } from "./aim";
  import { type Lie, viewBox, WIDTH } from "./geometry";
  import type { Scene } from "./scene";
  import type { Stack } from "./stacks";

  interface Props extends OpenMoves {
    board: BoardController<Scene>;
    stacks: Stack[];
    lie: Lie;
  }

  /** A finger that slips less than this far, in the cloth's units, is tapping. */
  const SLIP = 32;

  const { board, stacks, lie, open, pointed }: Props = $props();
  /** The piece under a finger. It has an `at` once it is being dragged. */
  let held: { move: OpenMove; start: Point; at?: Point } | undefined = $state.raw();
  let wasDragged = false;

  function point(action: string | undefined): void {
    board.pointed.value = action;
  }

  const moveFor = (target: Stack | OpenMove): OpenMove | undefined =>
    "action" in target ? target : moveOf(target, open);

  function whyNot(stack: Stack): Phrase {
    const { moves_for: mover } = boardOf(board.view.game);
    if (!board.canAct) return board.whyNotNow;
    if (stack.colour !== mover) return () => t("other-colour", { name: t(`seat-${mover}`) });
    if (stack.place === HOME) return () => t("already-home");
    const barred = boardOf(board.view.game).barred.find(({ from }) => from === stack.place);
    return () => whyIllegal(barred?.reason ?? { code: "throw-due" });
  }

  function press(event: KeyboardEvent, stack: Stack): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) choose(stack);
  }

  function choose(target: Stack | OpenMove): void {
    const move = moveFor(target);
    if (move) void board.act({ type: "play", action: move.action });
    else if ("pieces" in target) board.explain(whyNot(target));
  }

  function touchable(layer: SVGElement): void {
    function placeOf({ clientX, clientY }: MouseEvent): Point {
      const { x, y, width, height } = layer.getBoundingClientRect();
      const unit = width / WIDTH;
      return { x: (clientX - x - width / 2) / unit, y: (clientY - y - height / 2) / unit };
    }
    const under = (event: MouseEvent) => touched(placeOf(event), stacks, open, lie);

    layer.onclick = (event) => {
      // A click made by a screen reader has no position, and goes to the control itself.
      const [target, rival] = isTap(event) && !wasDragged ? under(event) : [];
      if (rival && open.length > 1) board.explain(() => t("two-moves-here"));
      else if (target) choose(target);
    };
    layer.onpointerdown = (event) => {
      const stack = under(event).find((target) => "pieces" in target);
      const move = event.button === 0 && stack ? moveOf(stack, open) : undefined;
      [held, wasDragged] = [move && { move, start: placeOf(event) }, false];
    };
    layer.onpointermove = (event) => {
      const at = placeOf(event);
      if (held && (held.at || distance(at, held.start) > SLIP)) {
        layer.setPointerCapture(event.pointerId);
        [held, wasDragged] = [{ ...held, at }, true];
        point(held.move.action);
      } else if (event.pointerType === "mouse") {
        const [target, rival] = under(event);
        point(target && !rival ? moveFor(target)?.action : undefined);
      }
    };
    layer.onpointerup = () => {
      const move = open.find(({ action }) => action === held?.move.action);
      if (move && held?.at && isDelivered(move, held.start, held.at, lie)) choose(move);
      if (held?.at) point(undefined);
      held = undefined;
    };
    layer.onpointercancel = layer.onpointerleave = () => {
      held = undefined;
      point(undefined);
    };
  }
</script>

<!-- biome-ignore lint/a11y/useSemanticElements: SVG has no such element -->
<svg
  class={["layer", { pointing: pointed, draggable: open.length > 0 }]}
  viewBox={viewBox(lie)}
  role="group"
  data-taps="brisk"
  aria-label={t("pieces")}
  {@attach touchable}
  {@attach roving}
>
  <!-- A stack goes by the piece that would leave it, so that the focus travels with that piece. -->
  {#each stacks as stack (stack.top.id)}
    {const move = $derived(moveOf(stack, open))}
    <circle class="edge" cx={stack.x} cy={stack.y} r={38 * stack.scale} />
    <!-- biome-ignore lint/a11y/useSemanticElements: SVG has no such element -->
    <circle
      class={["stack", { movable: move }]}
      cx={stack.x}
      cy={stack.y}
      r={38 * stack.scale}
      role="button"
      tabindex="-1"
      aria-label={t("piece-label", {
        name: t(`seat-${stack.colour}`),
        place: placeName(stack.place, board.playback.scene.owing.includes(stack.colour)),
        count: stack.pieces.length,
      })}
      aria-disabled={!move}
      onclick={(event) => !isTap(event) && choose(stack)}
      onkeydown={(event) => press(event, stack)}
      onfocus={() => point(move?.action)}
      onblur={() => point(undefined)}
      data-rove
    />
  {/each}
  {#if held?.at}
    <use
      class="carried"
      href="#piece-{held.move.colour}"
      transform="translate({held.at.x} {held.at.y}) scale(1.7)"
    />
  {/if}
</svg>

<style>
  svg.layer {
    pointer-events: auto;
  }

  .pointing {
    cursor: pointer;
  }

  /* Otherwise the browser takes a drag for scrolling. */
  .draggable {
    touch-action: pinch-zoom;
  }

  .stack {
    outline: none;
    fill: transparent;
  }

  /* The focus ring's dark edge is drawn, since Safari applies no CSS filter to a shape. */
  .edge {
    fill: none;
    pointer-events: none;
  }

  .edge:has(+ :focus-visible) {
    stroke: #000;
    stroke-width: 19;
  }

  .stack:focus-visible {
    stroke: #fff;
    stroke-width: 11;
  }
</style>
