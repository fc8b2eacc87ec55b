<script lang="ts">
  const BEEHIVE = "M-22 18C-25-6-15-24 0-24S25-6 22 18C14 26-14 26-22 18Z";

  // The four differ in lightness and in motif, so that hue is never needed to tell them apart.
  const LACQUERS = [
    { colour: "Y", body: "#ffd23f", trim: "#7a2c0c", motif: "M0-6a7 7 0 1 0 .01 0Z" },
    { colour: "R", body: "#b81d1d", trim: "#fff0cf", motif: "M0-9 8 1 0 11-8 1Z" },
    {
      colour: "B",
      body: "#17141a",
      trim: "#ffe29a",
      motif: "M-9-5A9.5 9.5 0 1 0 9-5 9.5 9.5 0 0 1-9-5Z",
    },
    { colour: "G", body: "#3fae68", trim: "#0b2e19", motif: "M0-8 9 8H-9Z" },
  ];
</script>

{#each LACQUERS as { colour, body, trim, motif } (colour)}
  <g id="piece-{colour}">
    <path d={BEEHIVE} fill="none" stroke="#fff3d9" stroke-width="7" stroke-linejoin="round" />
    <circle cy="-26" r="4.5" fill={body} stroke="#24110a" stroke-width="2" />
    <path d={BEEHIVE} fill={body} />
    <path
      d="M-22 12C-13 20 13 20 22 12M-14-16C-8-13 8-13 14-16"
      fill="none"
      stroke={trim}
      stroke-width="2"
    />
    <path d={motif} fill={trim} />
    <path
      d={BEEHIVE}
      fill="url(#gloss)"
      stroke="#24110a"
      stroke-width="2.2"
      stroke-linejoin="round"
    />
  </g>
  <use id="seat-{colour}" href="#piece-{colour}" />
{/each}

<g id="lock" stroke="#24110a" stroke-linejoin="round">
  <path d="M-10-3v-8a10 10 0 0 1 20 0v8" fill="none" stroke-width="9" />
  <path d="M-10-3v-8a10 10 0 0 1 20 0v8" fill="none" stroke="#fff3d9" stroke-width="4" />
  <rect x="-17" y="-5" width="34" height="26" rx="5" fill="#e2b652" stroke-width="3" />
  <path d="M0 4v9" stroke-width="6" stroke-linecap="round" />
</g>

<!-- The mark of a capture, which takes its user's fill. -->
<path
  id="burst"
  d="M0-60 11-33 35-49 28-21 57-19 35 0 57 19 28 21 35 49 11 33 0 60-11 33-35 49-28 21-57 19-35 0-57-19-28-21-35-49-11-33Z"
  stroke="#fff3d9"
  stroke-width="3"
  stroke-linejoin="round"
/>
