<!-- The flag that marks a player's claim to a kasi. The two differ in shape as well as in colour. -->
<script lang="ts">
  const { near }: { near: boolean } = $props();
</script>

<svg viewBox="-20 -24 40 48" aria-hidden="true">
  <g stroke="#24110a" stroke-width="3" stroke-linejoin="round">
    <path d="M-17-21h5v43h-5Z" fill="#fff3d9" />
    {#if near}
      <path d="M-13-22 19-8-13 6Z" fill="#ffd166" />
    {:else}
      <path d="M-13-21H19L8-8 19 5H-13Z" fill="#8fd0ff" />
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--flag-size, 1.1em);
  }
</style>
