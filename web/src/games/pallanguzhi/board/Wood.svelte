<!-- The bare board. Its filters are slow to draw, so it is a layer of its own that never changes. -->
<script lang="ts">
  import KolamLines from "../../../art/KolamLines.svelte";
  import { KNOT } from "../../../art/kolam";
  import { upTo } from "../../../art/scatter";
  import {
    CUP_RADIUS,
    cupCentre,
    type Layout,
    PLAYERS,
    ROW,
    storeCentre,
    storeRadii,
    viewBox,
  } from "./layout";

  const { layout, hasKasis }: { layout: Layout; hasKasis: boolean } = $props();
  const PETALS = 16;
  const id = $props.id();
  const { pitch, way, rowOffset } = $derived(layout);
  const turn = $derived(layout.isTurned ? "rotate(-90)" : "");
  const hollows = $derived([
    ...upTo(2 * ROW).map((cup) => ({
      ...cupCentre(layout, cup, "S"),
      rx: CUP_RADIUS,
      ry: CUP_RADIUS,
    })),
    ...PLAYERS.map((player) => ({ ...storeCentre(layout, player, "S"), ...storeRadii(layout) })),
  ]);
</script>

<svg class="layer" viewBox={viewBox(layout)} aria-hidden="true">
  <defs>
    <linearGradient id="{id}-teak" x1="0" y1="0" x2=".3" y2="1">
      <stop offset="0" stop-color="#96541f" />
      <stop offset=".5" stop-color="#7f4218" />
      <stop offset="1" stop-color="#663112" />
    </linearGradient>
    <radialGradient id="{id}-oil" cx=".42" cy=".36" r=".68">
      <stop offset="0" stop-color="#ffc274" stop-opacity=".22" />
      <stop offset=".6" stop-color="#ffc274" stop-opacity="0" />
      <stop offset="1" stop-color="#1c0902" stop-opacity=".35" />
    </radialGradient>
    <radialGradient id="{id}-hollow" cx=".53" cy=".66" r=".68">
      <stop offset="0" stop-color="#2b1003" stop-opacity=".3" />
      <stop offset=".55" stop-color="#230c02" stop-opacity=".55" />
      <stop offset="1" stop-color="#120500" stop-opacity=".93" />
    </radialGradient>
    <linearGradient id="{id}-rim" x1=".35" y1="0" x2=".65" y2="1">
      <stop offset="0" stop-color="#2a1004" stop-opacity=".8" />
      <stop offset=".5" stop-color="#b9732f" stop-opacity=".5" />
      <stop offset="1" stop-color="#f3bd78" stop-opacity=".9" />
    </linearGradient>
    <linearGradient id="{id}-bevel" x1="0" y1="0" x2=".1" y2="1">
      <stop offset="0" stop-color="#f0b873" stop-opacity=".8" />
      <stop offset="1" stop-color="#c58140" stop-opacity=".45" />
    </linearGradient>
    <!-- Growth rings are the contour lines of slow, stretched noise; pores are quick noise. -->
    <filter id="{id}-grain" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
      <feTurbulence type="fractalNoise" baseFrequency=".0011 .011" numOctaves="3" seed="12" />
      <feColorMatrix values="0 0 0 0 .2  0 0 0 0 .07  0 0 0 0 .01  1.7 0 0 0 -.35" />
      <feComponentTransfer result="rings">
        <feFuncA
          type="table"
          tableValues="0 .1 .4 0 .1 .3 0 .05 .15 .45 0 .1 .35 0 .05 .2 .5 0 .1 .3 0 .15 .4 0 .1 .35 0"
        />
      </feComponentTransfer>
      <feTurbulence type="fractalNoise" baseFrequency=".012 .55" numOctaves="2" seed="4" />
      <feColorMatrix values="0 0 0 0 .16  0 0 0 0 .06  0 0 0 0 .01  1.2 0 0 0 -.48" />
      <feComposite in2="rings" />
      <feComposite in2="SourceAlpha" operator="in" />
    </filter>
    <filter id="{id}-soft" x="-.1" y="-.2" width="1.2" height="1.4">
      <feGaussianBlur stdDeviation="10" />
    </filter>
  </defs>

  <path
    d={layout.outline}
    transform="translate(0 22) scale(.99) {turn}"
    opacity=".75"
    fill="#120500"
    filter="url(#{id}-soft)"
  />
  <path d={layout.outline} transform="translate(0 13) {turn}" fill="#341506" />
  <path d={layout.outline} transform="translate(0 7) {turn}" fill="#4e230b" />
  <g transform={turn || undefined}>
    <path d={layout.outline} fill="url(#{id}-teak)" />
    <path d={layout.outline} filter="url(#{id}-grain)" />
    <path d={layout.outline} fill="url(#{id}-oil)" stroke="url(#{id}-bevel)" stroke-width="2.5" />

    <!-- A kasi is lacquered red, and set in a brass lotus. Neither is as bright as a lit cup's ring. -->
    {#each hasKasis ? [-rowOffset, rowOffset] : [] as y (y)}
      <g transform="translate(0 {y})" fill="#c9a04a" stroke="#2a1004" stroke-width="1.5">
        {#each upTo(PETALS) as petal (petal)}
          <path
            d="M-10-46Q-9-56 0-61 9-56 10-46Z"
            transform="rotate({(360 * (petal + 0.5)) / PETALS})"
          />
        {/each}
        <circle r="50" fill="#c2281a" stroke="#8c1c10" stroke-width="4" />
      </g>
    {/each}
  </g>
  {#each hollows as { x, y, rx, ry }, index (index)}
    <ellipse
      cx={x}
      cy={y}
      {rx}
      {ry}
      fill="url(#{id}-hollow)"
      stroke="url(#{id}-rim)"
      stroke-width="4"
    />
  {/each}

  <g
    transform={turn || undefined}
    color="#dcae57"
    opacity=".85"
    fill="none"
    stroke="currentColor"
    stroke-linecap="round"
  >
    <path d={layout.inlay} stroke-width="2" />
    {#each upTo(ROW - 1) as gap (gap)}
      <KolamLines kolam={KNOT} transform="translate({(gap - 2.5) * pitch}) scale(9)" />
      <!-- The way that the shells go. -->
      {#each [0, 180] as side (side)}
        <path
          d="M-3-5l6 5-6 5"
          stroke-width="2"
          transform="scale({way} 1) rotate({side}) translate({(gap - 2.5) * pitch} {rowOffset +
            46})"
        />
      {/each}
    {/each}
  </g>
</svg>

<style>
  svg {
    will-change: transform;
  }
</style>
