<!--
  The small things drawn many times over, for `<use>`. Each is centred on the origin. None has an
  `opacity` or a `transform` inside it, as the browser pays for those in every copy on every frame.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  const COWRIE = "M17 0C17 5 9 12-2 12-11 12-17 6-17 0S-11-12-2-12C9-12 17-5 17 0Z";

  /** `children` are each game's own. */
  const { children }: { children: Snippet } = $props();
</script>

<svg class="unseen" aria-hidden="true">
  <defs>
    <radialGradient id="cowrie-dome" cx=".42" cy=".36" r=".7">
      <stop offset="0" stop-color="#fffdf4" />
      <stop offset=".55" stop-color="#f3e2b8" />
      <stop offset="1" stop-color="#b9935a" />
    </radialGradient>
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

    {@render children()}
  </defs>
</svg>
