<!--
  The small things drawn many times over, for `<use>`. Each is centred on the origin. None has an
  `opacity` or a `transform` inside it, as the browser pays for those in every copy on every frame.
-->
<script lang="ts">
  const COWRIE = "M17 0C17 5 9 12-2 12-11 12-17 6-17 0S-11-12-2-12C9-12 17-5 17 0Z";
  const TAMARIND = "M-13-6C-12-12-3-12.5 5-11S15-6 14.5 2 8 12-1 11.5-14.5 7-13-6Z";
  const MANJADI =
    "M13 0C12 7 5 12.5-2 12.5-10 12.5-13 6-11.5 0-13-6-10-12.5-2-12.5 5-12.5 12-7 13 0Z";
  const SEEDS = [
    { id: "tamarind-0", shape: TAMARIND, coat: "#5c2413", edge: "#f0bf85" },
    { id: "tamarind-1", shape: TAMARIND, coat: "#7a3418", edge: "#f0bf85" },
    { id: "manjadi-0", shape: MANJADI, coat: "#f5301f", edge: "#ff9d80" },
    { id: "manjadi-1", shape: MANJADI, coat: "#dc1f1a", edge: "#ff9d80" },
  ];
  const BEEHIVE = "M-22 18C-25-6-15-24 0-24S25-6 22 18C14 26-14 26-22 18Z";

  // The four differ in lightness and in emblem, so that hue is never needed to tell them apart.
  const LACQUERS = [
    { colour: "Y", body: "#ffd23f", trim: "#7a2c0c", emblem: "M0-6a7 7 0 1 0 .01 0Z" },
    { colour: "R", body: "#b81d1d", trim: "#fff0cf", emblem: "M0-9 8 1 0 11-8 1Z" },
    {
      colour: "B",
      body: "#17141a",
      trim: "#ffe29a",
      emblem: "M-9-5A9.5 9.5 0 1 0 9-5 9.5 9.5 0 0 1-9-5Z",
    },
    { colour: "G", body: "#3fae68", trim: "#0b2e19", emblem: "M0-8 9 8H-9Z" },
  ];
</script>

<svg class="unseen" aria-hidden="true">
  <defs>
    <radialGradient id="cowrie-dome" cx=".42" cy=".36" r=".7">
      <stop offset="0" stop-color="#fffdf4" />
      <stop offset=".55" stop-color="#f3e2b8" />
      <stop offset="1" stop-color="#b9935a" />
    </radialGradient>
    <linearGradient id="brass" x1="0" y1="0" x2=".6" y2="1">
      <stop offset="0" stop-color="#b8934d" />
      <stop offset=".45" stop-color="#96712f" />
      <stop offset="1" stop-color="#74531f" />
    </linearGradient>
    <radialGradient id="gloss" cx=".33" cy=".25" r=".85">
      <stop offset="0" stop-color="#fff" stop-opacity=".42" />
      <stop offset=".4" stop-color="#fff" stop-opacity="0" />
      <stop offset=".62" stop-opacity="0" />
      <stop offset="1" stop-opacity=".42" />
    </radialGradient>

    <g id="cowrie-body">
      <path d={COWRIE} fill="none" stroke="#1c0b0361" stroke-width="3.2" />
      <path d={COWRIE} fill="url(#cowrie-dome)" stroke="#6f4d26" stroke-width=".6" />
    </g>
    <g id="cowrie-0">
      <use href="#cowrie-body" />
      <ellipse cx="-1.5" rx="10.5" ry="6.6" fill="#e2d3b4" stroke="#e2a23a" stroke-width="1.3" />
      <ellipse cx="-4" cy="-2.4" rx="5" ry="2" fill="#ffffffd9" />
    </g>
    <g id="cowrie-1">
      <use href="#cowrie-body" />
      <g fill="none" stroke-linecap="round">
        <path
          d="M-12 .3Q0-2.2 13 0"
          stroke="#a67c45"
          stroke-width="7.5"
          stroke-dasharray=".9 2.1"
          stroke-linecap="butt"
        />
        <path d="M-15.5 1Q0-2.6 16 .4" stroke="#3b1d0a" stroke-width="2.7" />
      </g>
    </g>

    {#each SEEDS as { id, shape, coat, edge } (id)}
      <g {id}>
        <path d={shape} fill="none" stroke="#0d04018c" stroke-width="4.4" />
        <path d={shape} fill={coat} />
        <path d={shape} fill="url(#gloss)" stroke={edge} stroke-width="1.1" />
        <ellipse rx="7.6" ry="6.4" fill="none" stroke={edge} stroke-opacity=".45" />
        <ellipse cx="-4" cy="-5" rx="4" ry="1.8" fill="#ffffffbf" />
      </g>
    {/each}

    {#each LACQUERS as { colour, body, trim, emblem } (colour)}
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
        <path d={emblem} fill={trim} />
        <path
          d={BEEHIVE}
          fill="url(#gloss)"
          stroke="#24110a"
          stroke-width="2.2"
          stroke-linejoin="round"
        />
      </g>
    {/each}
  </defs>
</svg>
