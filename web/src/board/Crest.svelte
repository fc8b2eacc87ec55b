<!--
  A kolam on the verandah floor, with something set on it. For a win it is a festival's, and draws
  itself round its dots. After a loss the floor is in evening shade.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import KolamLines from "../art/KolamLines.svelte";
  import { BORDER, FESTIVE, LOTUS } from "../art/kolam";

  const { tone = "plain", children }: { tone?: "festive" | "plain" | "gentle"; children: Snippet } =
    $props();
</script>

<div class={["crest", tone]} aria-hidden="true">
  <svg class="layer" viewBox="-18 -7.5 36 15" aria-hidden="true">
    {#if tone === "festive"}
      <g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
        <path d={FESTIVE.dots} stroke="#ffd166" stroke-width="0.44" />
        {#each FESTIVE.loops as { line, out } (line)}
          <path
            class="loop"
            d={line}
            pathLength="1"
            stroke-width="0.17"
            style:animation-delay="{out * 110 - 300}ms"
          />
        {/each}
      </g>
    {:else}
      <KolamLines kolam={LOTUS} transform="scale(1.3)" />
      {#each [-1, 1] as side (side)}
        <KolamLines kolam={BORDER} transform="translate({side * 12.6}) scale(.55)" />
      {/each}
    {/if}
  </svg>
  <div class="things">{@render children()}</div>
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
    --height: clamp(3.4rem, 30vh - 5rem, 8rem);
    --portrait: calc(var(--height) * 0.56);
    --trophy-rim: 0 0 0 3px #dcae57, 0 0.3rem 0.8rem #000a;
  }

  .festive {
    background: radial-gradient(circle, #ffc861, #d9622a 24%, #a8271a 55%, #7a1414);
    --height: clamp(3.4rem, 36vh - 6rem, 10.5rem);
    --portrait: calc(var(--height) * 0.5);
  }

  .gentle {
    background: radial-gradient(circle, #5b6fa6, #2f4274 40%, #1b2750);
    color: #c9d3ee;
  }

  :global(.docked) .crest {
    --height: clamp(3.6rem, 50vh - 10rem, 17rem);
    --portrait: min(var(--height) * 0.56, 5.5rem);
  }

  /* Below a board there is little height to spare. */
  @media not all and (min-aspect-ratio: 6 / 5) {
    :global(.docked) .crest {
      --height: clamp(3.6rem, 20vh - 4.5rem, 6rem);
      --portrait: calc(var(--height) * 0.72);
    }
  }

  .things {
    position: relative;
    display: flex;
    gap: 0.3rem;
  }

  /* Four faces must stay clear of the button that closes the dialog. */
  .things:has(> :global(:nth-child(4))) {
    --portrait: min(var(--height) * 0.6, 13vw, 4.5rem);
  }

  .loop {
    stroke-dasharray: 1 2;
    animation: draw 450ms linear backwards;
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1.1;
    }
  }
</style>
