<!-- A round picture in a rim: a person's emblem, a level's creature, or else a plain kolam. -->
<script lang="ts">
  import type { Emblem } from "../generated/protocol";
  import Creature from "./Creature.svelte";
  import { DRAWINGS } from "./emblems";
  import KolamLines from "./KolamLines.svelte";
  import { KNOT } from "./kolam";

  interface Props {
    emblem?: Emblem;
    level?: string;
    /** Which of several computers the creature is. */
    look?: number;
    mood?: "glad" | "sorry";
  }

  const GROUNDS: Record<string, string> = {
    beginner: "#bfe0a8",
    casual: "#ffe3a1",
    strong: "#2d6a5a",
    master: "#27406e",
  };

  const { emblem, level, look, mood }: Props = $props();
  const drawing = $derived(emblem && DRAWINGS[emblem]);
</script>

<span class={["medallion", mood]} style:background={drawing?.ground ?? GROUNDS[level ?? ""]}>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    {#if drawing}
      <g stroke="#24110a" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round">
        {#each drawing.shapes as [d, fill] (d)}
          <path {d} {fill} />
        {/each}
      </g>
    {:else if level}
      <Creature {level} {look} {mood} />
    {:else}
      <KolamLines kolam={KNOT} transform="scale(12)" />
    {/if}
  </svg>
</span>

<style>
  .medallion {
    flex: none;
    width: var(--portrait, 1.9em);
    height: var(--portrait, 1.9em);
    overflow: hidden;
    border: max(1.5px, 0.045 * var(--portrait, 1.9em)) solid #dcae57;
    border-radius: 50%;
    background: #3a1d10;
    box-shadow: 0 0 0 1px #24110a80;
    color: #dcae57;
    pointer-events: none;
  }

  .medallion,
  svg {
    display: block;
  }

  .glad {
    animation: rejoice 320ms 2 ease-out;
  }

  .sorry {
    animation: droop 700ms ease-in-out;
  }

  @keyframes rejoice {
    40% {
      translate: 0 -14%;
      scale: 1.1;
    }
  }

  @keyframes droop {
    25% {
      rotate: -14deg;
    }

    65% {
      rotate: 10deg;
      translate: 0 5%;
    }
  }
</style>
