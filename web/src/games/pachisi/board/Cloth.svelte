<!-- The bare cloth. Its filters are slow to draw, so it is a layer of its own that never changes. -->
<script lang="ts">
  import KolamLines from "../../../art/KolamLines.svelte";
  import { LOTUS } from "../../../art/kolam";
  import { upTo } from "../../../art/scatter";
  import { CASTLES, HOME } from "../generated";
  import {
    ACROSS,
    ALONG,
    acrossArm,
    armOf,
    CHARKONI,
    COLOURS,
    centreOf,
    cross,
    type Lie,
    reach,
    viewBox,
  } from "./geometry";
  import { THREADS } from "./threads";

  const OWN_COLUMN = 7;
  const HEM = 16;

  const { lie }: { lie: Lie } = $props();
  const id = $props.id();

  // Between them, the four routes cover every square.
  const squares = $derived.by(() => {
    const found = new Map<string, { x: number; y: number; fill: string; castle: boolean }>();
    for (const colour of COLOURS) {
      for (let place = 1; place < HOME - OWN_COLUMN; place++) {
        const { x, y } = centreOf(colour, place, lie);
        const castle = CASTLES.includes(place);
        const plain = (place + COLOURS.indexOf(colour)) % 2 ? "#f6e8c6" : "#ecd7a9";
        found.set(`${x} ${y}`, {
          x,
          y,
          castle,
          fill: castle ? "#27406e" : place <= OWN_COLUMN ? THREADS[colour] : plain,
        });
      }
    }
    return [...found.values()];
  });

  const W = ACROSS / 2;
</script>

<svg class="layer" viewBox={viewBox(lie)} aria-hidden="true">
  <defs>
    <filter id="{id}-weave" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
      <feTurbulence type="fractalNoise" baseFrequency=".04 .6" seed="2" result="weft" />
      <feTurbulence type="fractalNoise" baseFrequency=".6 .04" seed="7" />
      <feComposite in2="weft" operator="arithmetic" k2=".5" k3=".5" />
      <feColorMatrix values="0 0 0 0 .25  0 0 0 0 .12  0 0 0 0 .04  .95 0 0 0 -.38" />
      <feComposite in2="SourceAlpha" operator="in" />
    </filter>
    <filter id="{id}-soft"><feGaussianBlur stdDeviation="7" /></filter>
  </defs>

  <path
    d={cross(lie, HEM)}
    transform="translate(4 10)"
    fill="#120500"
    opacity=".7"
    filter="url(#{id}-soft)"
  />
  <!-- The piping sets the red hem off from a red floor. -->
  <path d={cross(lie, HEM - 4)} stroke="#f0c35c" stroke-width="15" stroke-linejoin="round" />
  <path
    d={cross(lie, HEM - 4)}
    fill="#8c1c1c"
    stroke="#8c1c1c"
    stroke-width="10"
    stroke-linejoin="round"
  />
  <path
    d={cross(lie, HEM / 2 + 1)}
    fill="none"
    stroke="#f0c35c"
    stroke-width="4.5"
    stroke-dasharray="0 11"
    stroke-linecap="round"
  />

  {#each squares as square (square)}
    {const H = $derived((acrossArm(square).y ? ALONG : lie.depth) / 2)}
    <g
      transform="translate({square.x} {square.y}) rotate({90 * acrossArm(square).y})"
      class={{ castle: square.castle }}
    >
      <rect
        x={1.5 - W}
        y={1.5 - H}
        width={ACROSS - 3}
        height={2 * H - 3}
        rx="2"
        fill={square.fill}
      />
      <g fill="none" stroke={square.castle ? "#f0c35c" : "#8c1c1c"} stroke-linecap="round">
        <rect
          x={6 - W}
          y={6 - H}
          width={ACROSS - 12}
          height={2 * H - 12}
          stroke-width="1.2"
          stroke-dasharray="4 4"
          opacity=".55"
        />
        {#if square.castle}
          <path
            d="M{7 - W} {7 - H}L{W - 7} {H - 7}M{W - 7} {7 - H}L{7 - W} {H - 7}"
            stroke-width="4.5"
            stroke-dasharray="3 5.2"
          />
        {/if}
      </g>
    </g>
  {/each}

  <rect
    x={2 - CHARKONI}
    y={2 - CHARKONI}
    width={2 * CHARKONI - 4}
    height={2 * CHARKONI - 4}
    fill="#27406e"
  />
  {#each COLOURS as colour (colour)}
    {const arm = $derived(armOf(colour, lie.near))}
    {const depth = $derived(arm % 2 ? ALONG : lie.depth)}
    {const arrows = $derived(reach(depth) - 1.5 * depth)}
    <g transform="rotate({-90 * arm})">
      <path
        d="M{8 - CHARKONI} {CHARKONI - 3}L0 6 {CHARKONI - 8} {CHARKONI - 3}Z"
        fill={THREADS[colour]}
        stroke="#f0c35c"
        stroke-width="2"
        stroke-dasharray="5 4"
      />
      <!-- Which way to go: out down the middle, then round by the right. -->
      <g
        fill="none"
        stroke="#8c1c1c"
        stroke-width="2.5"
        stroke-linecap="round"
        stroke-linejoin="round"
        opacity=".5"
      >
        <path d="M-9 {arrows - 4}l9 8 9-8" />
        <path d="M{ACROSS - 9} {arrows + 4}l9-8 9 8" />
        <path d="M{-ACROSS - 9} {arrows - 4}l9 8 9-8" />
      </g>
    </g>
  {/each}
  <g color="#f0c35c" transform="scale(.72)">
    {#each upTo(16) as petal (petal)}
      <path d="M-11 52Q0 76 11 52Z" fill="currentColor" transform="rotate({22.5 * petal})" />
    {/each}
    <circle r="54" fill="#8c1c1c" stroke="currentColor" stroke-width="3" />
    <KolamLines kolam={LOTUS} transform="scale(10)" />
  </g>

  <path d={cross(lie, HEM)} filter="url(#{id}-weave)" />
</svg>

<style>
  svg {
    will-change: transform;
  }
</style>
