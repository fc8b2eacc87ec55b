<!-- The pieces as controls, with each open move's number on its piece and its destination. -->
<script lang="ts">
  import type { Point } from "../../art/scatter";
  import type { BoardController } from "../../board/controller.svelte";
  import type { Advance, Colour } from "../../generated/protocol";
  import { type Phrase, t } from "../../i18n/i18n.svelte";
  import { whyIllegal } from "../../i18n/refusals";
  import { roving } from "../../ui/roving";
  import { isTap } from "../../ui/taps";
  import { HOME } from "./generated";
  import { centreOf, SIZE, VIEW_BOX } from "./geometry";
  import type { OpenMoves } from "./open-moves";
  import type { Scene } from "./presenter";
  import { type Stack, stacksOf } from "./stacks";
  import { boardOf } from "./standing";
  import { placeName } from "./words";

  /** How far from a piece or a destination a touch still counts, in the cloth's units. */
  const REACH = 70;

  const {
    board,
    near,
    open,
    pointed,
  }: OpenMoves & { board: BoardController<Scene>; near: Colour } = $props();
  // The controls stay where they were until a move has finished, so that they do not chase each hop.
  let stacks: Stack[] = $state.raw([]);
  $effect.pre(() => {
    if (!board.playback.scene.hopping) stacks = stacksOf(board.playback.scene.pieces, near);
  });

  function point(action: string | undefined): void {
    board.pointed.value = action;
  }

  const moveOf = (stack: Stack) =>
    open.find(({ colour, from }) => colour === stack.colour && from === stack.place);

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

  function choose(target: Stack | Advance): void {
    const move = "action" in target ? target : moveOf(target);
    if (move) {
      void board.act({ type: "play", action: move.action });
    } else if ("pieces" in target) {
      board.explain(whyNot(target));
    }
  }

  /**
   * Squares are smaller than a finger, so a touch goes to whatever is nearest. That is two things
   * where one move starts and another ends.
   */
  function nearest(event: MouseEvent, layer: Element): (Stack | Advance)[] {
    const box = layer.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width - 0.5) * SIZE;
    const y = ((event.clientY - box.top) / box.height - 0.5) * SIZE;
    const distance = (point: Point): number => Math.hypot(point.x - x, point.y - y);
    const targets = [
      ...open.map((move) => ({
        target: move,
        away: distance(centreOf(move.colour, move.to, near)),
      })),
      // A piece that cannot move wins only when it is clearly the one meant.
      ...stacks.map((stack) => ({
        target: stack,
        away: distance(stack) + (moveOf(stack) ? 0 : 22),
      })),
    ];
    const least = Math.min(REACH, ...targets.map(({ away }) => away));
    return targets.filter(({ away }) => away === least).map(({ target }) => target);
  }

  function touchable(layer: SVGElement): void {
    layer.onclick = (event) => {
      // A click made by a screen reader has no position, and goes to the control itself.
      const [target, rival] = isTap(event) ? nearest(event, layer) : [];
      if (rival && open.length > 1) board.explain(() => t("two-moves-here"));
      else if (target) choose(target);
    };
    layer.onmousemove = (event) => {
      const [target, rival] = nearest(event, layer);
      point(target && !rival ? ("action" in target ? target : moveOf(target))?.action : undefined);
    };
    layer.onmouseleave = () => {
      point(undefined);
    };
  }
</script>

{#snippet badge({ x, y }: Point, number: number)}
  <g class="badge" transform="translate({x} {y})" aria-hidden="true">
    <circle r="19" />
    <text>{number}</text>
  </g>
{/snippet}

<!-- biome-ignore lint/a11y/useSemanticElements: SVG has no such element -->
<svg
  class={["layer", { pointing: pointed }]}
  viewBox={VIEW_BOX}
  role="group"
  data-taps="brisk"
  aria-label={t("pieces")}
  {@attach touchable}
  {@attach roving}
>
  <!-- A stack goes by the piece that would leave it, so that the focus travels with that piece. -->
  {#each stacks as stack (stack.pieces.at(-1)?.id)}
    {const move = $derived(moveOf(stack))}
    <circle class={["edge", { shown: move }]} cx={stack.x} cy={stack.y} r={36 * stack.scale} />
    <!-- biome-ignore lint/a11y/useSemanticElements: SVG has no such element -->
    <circle
      class={["stack", { movable: move }]}
      cx={stack.x}
      cy={stack.y}
      r={36 * stack.scale}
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
  {#if open.length > 1}
    {#each open as move, index (move.action)}
      {const stack = $derived(stacks.find((each) => moveOf(each) === move))}
      {const to = $derived(centreOf(move.colour, move.to, near))}
      {const taken = $derived(stacks.some(({ x, y }) => Math.hypot(x - to.x, y - to.y) < 40))}
      {#if stack}
        {@render badge({ x: stack.x - 28, y: stack.y - 28 }, index + 1)}
      {/if}
      {@render badge(taken ? { x: to.x + 28, y: to.y + 26 } : to, index + 1)}
    {/each}
  {/if}
</svg>

<style>
  svg.layer {
    pointer-events: auto;
  }

  .pointing {
    cursor: pointer;
  }

  .stack {
    outline: none;
    fill: transparent;
  }

  /* A ring's dark edge is drawn, since Safari applies no CSS filter to a shape. */
  .edge {
    fill: none;
    pointer-events: none;
  }

  .edge.shown {
    stroke: var(--lacquer);
    stroke-width: 13;
  }

  .edge:has(+ :focus-visible) {
    stroke: #000;
    stroke-width: 19;
  }

  .movable {
    stroke: var(--gold);
    stroke-width: 7;
  }

  .stack:focus-visible {
    stroke: #fff;
    stroke-width: 11;
  }

  .badge {
    pointer-events: none;
  }

  .badge circle {
    fill: var(--lacquer);
    stroke: var(--gold);
    stroke-width: 3;
  }

  text {
    font: 600 33px var(--text);
    fill: var(--ivory);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
