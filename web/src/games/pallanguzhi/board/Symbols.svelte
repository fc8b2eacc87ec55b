<script lang="ts">
  import { PLAYERS } from "./layout";

  const TAMARIND = "M-13-6C-12-12-3-12.5 5-11S15-6 14.5 2 8 12-1 11.5-14.5 7-13-6Z";
  const MANJADI =
    "M13 0C12 7 5 12.5-2 12.5-10 12.5-13 6-11.5 0-13-6-10-12.5-2-12.5 5-12.5 12-7 13 0Z";
  const SEEDS = [
    { id: "tamarind-0", shape: TAMARIND, coat: "#5c2413", edge: "#f0bf85" },
    { id: "tamarind-1", shape: TAMARIND, coat: "#7a3418", edge: "#f0bf85" },
    { id: "manjadi-0", shape: MANJADI, coat: "#f5301f", edge: "#ff9d80" },
    { id: "manjadi-1", shape: MANJADI, coat: "#dc1f1a", edge: "#ff9d80" },
  ];
</script>

<linearGradient id="brass" x1="0" y1="0" x2=".6" y2="1">
  <stop offset="0" stop-color="#b8934d" />
  <stop offset=".45" stop-color="#96712f" />
  <stop offset="1" stop-color="#74531f" />
</linearGradient>

{#each SEEDS as { id, shape, coat, edge } (id)}
  <g {id}>
    <path d={shape} fill="none" stroke="#0d04018c" stroke-width="4.4" />
    <path d={shape} fill={coat} />
    <path d={shape} fill="url(#gloss)" stroke={edge} stroke-width="1.1" />
    <ellipse rx="7.6" ry="6.4" fill="none" stroke={edge} stroke-opacity=".45" />
    <ellipse cx="-4" cy="-5" rx="4" ry="1.8" fill="#ffffffbf" />
  </g>
{/each}

{#each PLAYERS as seat, face (seat)}
  <use id="seat-{seat}" href="#cowrie-{face}" transform="rotate(-60) scale(1.5)" />
{/each}
