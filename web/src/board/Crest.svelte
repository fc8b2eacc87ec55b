<!-- A kolam drawn on the verandah floor, with the winners' things set on it. -->
<script lang="ts">
  import type { Component } from "svelte";
  import KolamLines from "../art/KolamLines.svelte";
  import { BORDER, LOTUS } from "../art/kolam";
  import type { Seat } from "../generated/protocol";

  const { winners = [], Trophy }: { winners?: Seat[]; Trophy?: Component } = $props();
</script>

<div class="crest" aria-hidden="true">
  <svg class="layer" viewBox="-17 -6 34 12" preserveAspectRatio="xMidYMid meet" aria-hidden="true">
    <g class="drawn">
      <KolamLines kolam={LOTUS} />
      {#each [-1, 1] as side (side)}
        <KolamLines kolam={BORDER} transform="translate({side * 11.6}) scale(.6)" />
      {/each}
    </g>
    {#each Trophy ? [] : winners as seat, index (seat)}
      <use
        href="#seat-{seat}-near"
        transform="translate({(index - (winners.length - 1) / 2) * 4.6}) scale(.085)"
      />
    {/each}
  </svg>
  {#if Trophy}
    <Trophy />
  {/if}
</div>

<style>
  .crest {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--height);
    margin: -1.25rem calc(-1 * var(--gutter)) 0;
    overflow: hidden;
    background: radial-gradient(circle, #c2602c, #8a2a17 35%, #57190f);
    color: var(--ivory);
    --height: clamp(4rem, 22vh, 8.5rem);
    --trophy-size: calc(var(--height) * 0.5);
    --trophy-rim: 0 0 0 3px #dcae57, 0 0.3rem 0.8rem #000a;
  }

  .drawn {
    animation: draw 1.2s ease-out;
  }

  @keyframes draw {
    from {
      clip-path: circle(0%);
    }

    to {
      clip-path: circle(75%);
    }
  }

  @media (max-height: 22rem) {
    .crest {
      --height: 3.4rem;
    }
  }
</style>
