<!-- Whom a game is played with, as lacquered dolls on the verandah. -->
<script lang="ts">
  import Creature from "./Creature.svelte";
  import { upTo } from "./scatter";

  interface Props {
    company: "computer" | "here" | "far";
    level: string;
    /** The shape of the board between them. */
    shape: "long" | "square";
  }

  const { company, level, shape }: Props = $props();
  const id = $props.id();
</script>

{#snippet doll(transform: string, cloth: string, hair: string, hasBun: boolean)}
  <g {transform}>
    {#if hasBun}
      <circle cy="-50" r="5.5" fill={hair} />
    {/if}
    <path d="M-17 0C-17-20-10-28 0-28S17-20 17 0Z" fill={cloth} />
    <path d="M-14-15Q0-8 14-15" fill="none" stroke="#fff3d9" stroke-width="2.5" />
    <circle cy="-37" r="11.5" fill="#dc9f68" />
    <path d="M-11.5-37A11.5 11.5 0 0 1 11.5-37Q4-39 0-44-4-39-11.5-37Z" fill={hair} />
    <path d="M-4-35.5v.6M4-35.5v.6M-3-31q3 2.5 6 0" fill="none" stroke-width="1.8" />
  </g>
{/snippet}

{#snippet board(transform: string)}
  <g {transform}>
    {#if shape === "square"}
      <path d="M-7-12H7L8-5H27L30 4H9L11 13H-11L-9 4H-30L-27-5H-8Z" fill="#fff3d9" />
      <path d="M-8-5H8L9 4H-9Z" fill="#d8352a" />
      <path d="M-18-5l-2 9M18-5l2 9" />
    {:else}
      <rect x="-29" y="-10" width="58" height="20" rx="10" fill="#c98a48" />
      {#each upTo(10) as cup (cup)}
        <circle cx={10 * (cup % 5) - 20} cy={cup < 5 ? -4 : 4} r="2.4" fill="#fff3d9" />
      {/each}
    {/if}
  </g>
{/snippet}

<svg viewBox="0 0 120 90" aria-hidden="true">
  <g stroke="#24110a" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
    {#if company === "computer"}
      {@render doll("translate(27 70)", "#45a4d8", "#24110a", true)}
      <clipPath {id}><rect x="-46" y="-46" width="92" height="92" rx="14" /></clipPath>
      <!-- The creature lives in a screen. -->
      <g transform="translate(87 37) scale(.54)">
        <path d="M-12 46V60H12V46M-28 62H28" fill="#3a3a48" stroke-width="6" />
        <rect x="-50" y="-50" width="100" height="100" rx="18" fill="#bfe8ef" stroke-width="9" />
        <g clip-path="url(#{id})"><Creature {level} /></g>
      </g>
      {@render board("translate(60 76)")}
    {:else if company === "here"}
      {@render doll("translate(60 60) scale(.92)", "#58b347", "#e8e2d6", true)}
      {@render doll("translate(22 76)", "#45a4d8", "#24110a", true)}
      {@render doll("translate(98 76) scale(.88)", "#ffd166", "#24110a", false)}
      {@render board("translate(60 72)")}
    {:else}
      <path
        d="M28 27Q60-6 92 27"
        fill="none"
        stroke="#fff3d9"
        stroke-width="2.5"
        stroke-dasharray="0 6"
      />
      <path d="M49 4h22v15H49Zm0 0 11 9 11-9" fill="#fff3d9" />
      {#each [25, 95] as x (x)}
        <path d="M{x - 18} 50v36h36V50Z" fill="#f6e8c6" />
        <path d="M{x - 23} 51l23-21 23 21Z" fill="#e08a4a" />
      {/each}
      {@render doll("translate(25 86) scale(.6)", "#45a4d8", "#24110a", true)}
      {@render doll("translate(95 86) scale(.6)", "#58b347", "#e8e2d6", true)}
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
