<!-- A kolam drawn on the verandah floor, with the winners' things set on it. -->
<script lang="ts">
  import KolamLines from "../art/KolamLines.svelte";
  import { BORDER, LOTUS } from "../art/kolam";
  import { isColour } from "../games/pachisi/geometry";
  import Handful from "../games/pallanguzhi/Handful.svelte";
  import type { Seat } from "../generated/protocol";

  const { winners }: { winners: Seat[] } = $props();
  const colours = $derived(winners.filter(isColour));
</script>

<div class="crest" aria-hidden="true">
  <svg class="layer" viewBox="-17 -6 34 12" preserveAspectRatio="xMidYMid meet" aria-hidden="true">
    <g class="drawn">
      <KolamLines kolam={LOTUS} />
      {#each [-1, 1] as side (side)}
        <KolamLines kolam={BORDER} transform="translate({side * 11.6}) scale(.6)" />
      {/each}
    </g>
    {#each colours as colour, index (colour)}
      <use
        href="#piece-{colour}"
        transform="translate({(index - (colours.length - 1) / 2) * 4.6}) scale(.085)"
      />
    {/each}
  </svg>
  {#if colours.length === 0}
    <div class="cup"><Handful shells={6} /></div>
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
  }

  .drawn {
    animation: draw 1.2s ease-out;
  }

  .cup {
    position: relative;
    width: calc(var(--height) * 0.5);
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(#7f4218, #3a1906);
    box-shadow:
      0 0 0 3px #dcae57,
      0 0.3rem 0.8rem #000a;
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
