<!-- Things from about the house, drawn to stand on the verandah floor. -->
<script lang="ts" module>
  const [BRASS, IVORY, FLAME, SLATE, LINE] = ["#e2b652", "#fff3d9", "#ff9b3d", "#27406e", "none"];

  /** A row of people, with their feet at `y`. */
  const people = (xs: number[], y: number): string =>
    xs
      .map(
        (x) =>
          `M${x - 11} ${y}q0-17 11-17t11 17ZM${x - 6.5} ${y - 23}a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0Z`,
      )
      .join("");

  /** Each drawing's shapes with their fills, in a box of 120 by 90. */
  const DRAWINGS = {
    lamp: [
      ["M34 86Q36 74 55 72V46H65V72Q84 74 86 86Z", BRASS],
      ["M51 58a9 5 0 1 0 18 0 9 5 0 1 0-18 0ZM30 34Q60 40 90 34 84 48 60 48T30 34Z", BRASS],
      ["M56 36V18Q50 12 60 3 70 12 64 18V36Z", BRASS],
      [
        "M34 33C25 28 30 20 34 12 38 20 43 28 34 33ZM86 33C77 28 82 20 86 12 90 20 95 28 86 33Z",
        FLAME,
      ],
    ],
    devices: [
      ["M14 12h62q6 0 6 6v46q0 6-6 6H14q-6 0-6-6V18q0-6 6-6Z", IVORY],
      ["M14 18h62v46H14Z", SLATE],
      ["M37 32a8 8 0 1 0 16 0 8 8 0 1 0-16 0ZM30 60q0-19 15-19t15 19Z", FLAME],
      ["M80 28h26q6 0 6 6v46q0 6-6 6H80q-6 0-6-6V34q0-6 6-6Z", IVORY],
      ["M78 35h30v42H78Z", SLATE],
      ["M87 49a6 6 0 1 0 12 0 6 6 0 1 0-12 0ZM82 72q0-16 11-16t11 16Z", FLAME],
    ],
    dials: [
      ["M20 17h80v6H20ZM20 42h80v6H20ZM20 67h80v6H20Z", IVORY],
      ["M68 20a10 10 0 1 0 20 0 10 10 0 1 0-20 0ZM52 70a10 10 0 1 0 20 0 10 10 0 1 0-20 0Z", BRASS],
      ["M30 45a10 10 0 1 0 20 0 10 10 0 1 0-20 0Z", FLAME],
    ],
    crowd: [
      [people([22, 47, 73, 98], 52), BRASS],
      [people([12, 36, 60, 84, 108], 72), IVORY],
      [people([24, 48, 72, 96], 90), FLAME],
      ["M60 2v20M60 3h20l-5 5 5 5H60", "#58b347"],
    ],
    leaves: [
      ["M10 58l96-8q6 6 2 13l-96 9q-6-7-2-14Z", "#c9a04a"],
      ["M10 42l98-2q5 7 0 14l-98 2q-5-7 0-14Z", BRASS],
      ["M14 22l96 8q4 7-2 14l-96-8q-4-7 2-14Z", "#f6dfa0"],
      ["M42 29l22 2m6 .5 28 2.5M42 34l36 3M28 30v36q0 12 14 14", LINE],
    ],
    sun: [
      [
        "M60 6l7 14 15-5-2 16 16 3-11 11 11 11-16 3 2 16-15-5-7 14-7-14-15 5 2-16-16-3 11-11-11-11 16-3-2-16 15 5Z",
        FLAME,
      ],
      ["M40 45a20 20 0 1 0 40 0 20 20 0 1 0-40 0Z", "#ffd166"],
      ["M53 40q1-7 7-7t7 6q0 4-7 8v3m0 7v.5", LINE],
    ],
  } as const;
</script>

<script lang="ts">
  const { name }: { name: keyof typeof DRAWINGS } = $props();
</script>

<svg viewBox="0 0 120 90" aria-hidden="true">
  {#each DRAWINGS[name] as [d, fill] (d)}
    <path {d} {fill} stroke-width={fill === LINE ? 2.6 : 1.5} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke: var(--lacquer);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
