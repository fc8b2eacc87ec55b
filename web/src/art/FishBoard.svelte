<!-- The folding board, lying open: two carved fish, hinged back to back. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import { upTo } from "./scatter";
</script>

<svg viewBox="-310 -112 620 228" role="img" aria-label={t("picture-fish")}>
  <defs>
    <linearGradient id="fish-wood" x2="0" y2="1">
      <stop stop-color="#a8642c" />
      <stop offset="1" stop-color="#6b3514" />
    </linearGradient>
    <radialGradient id="fish-cup" cy=".62">
      <stop stop-color="#6b3514" />
      <stop offset="1" stop-color="#230c03" />
    </radialGradient>
  </defs>
  {#each [1, -1] as side (side)}
    <g transform="scale(1 {side})" stroke="#3a1806" stroke-width="2" stroke-linejoin="round">
      <path d="M-70 84q22 30 62 22-14-8-12-20ZM90 82q18 24 52 16-12-8-12-20Z" fill="#7d4018" />
      <path
        d="M-302 44C-272 6-226 3-180 3H170C204 5 222 24 240 34L298 4C288 32 288 60 300 92L240 58C200 80 120 90 0 90H-150C-222 90-272 78-302 52l16-4Z"
        fill="url(#fish-wood)"
      />
      <g fill="none" stroke="#3a1806" stroke-linecap="round" opacity=".75">
        <path d="M-214 10q24 36 0 72M-224 14q20 32 0 64M250 38l38-20M252 46h34M250 54l38 22" />
        {#each upTo(9) as scale (scale)}
          <path
            d="M{196 + 13 * Math.floor(scale / 3)} {26 +
              4 * Math.floor(scale / 3) +
              (scale % 3) * (14 - 2 * Math.floor(scale / 3))}q8 6 0 11"
          />
        {/each}
      </g>
      <circle cx="-256" cy="38" r="8" fill="#f3d9a4" />
      <circle cx="-257" cy="38" r="3.5" fill="#230c03" />
      {#each upTo(7) as cup (cup)}
        <g transform="translate({-168 + 54 * cup} 44)">
          <circle r="23" fill="url(#fish-cup)" stroke="#c98a48" stroke-width="1.5" />
          {#each upTo((cup * 3 + side + 2) % 5) as seed (seed)}
            <circle
              cx="9"
              r="5.5"
              transform="rotate({cup * 50 + seed * 88})"
              fill="#d21f1b"
              stroke="#5c0906"
              stroke-width="1"
            />
          {/each}
        </g>
      {/each}
    </g>
  {/each}
  {#each [-130, 100] as x (x)}
    <path d="M{x}-11h34v22h-34Zm0 11h34" fill="#d9a941" stroke="#5c3a0a" stroke-width="2" />
  {/each}
</svg>
