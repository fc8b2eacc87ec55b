<!-- A picture that leads to another of the player's screens. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { href, name, children }: { href: string; name: string; children: Snippet } = $props();
</script>

<a class="button" {href}>
  <span class="floor" aria-hidden="true">{@render children()}</span>
  <span class="name">{name}</span>
</a>

<style>
  .button {
    flex-direction: column;
    gap: 0;
    align-items: stretch;
    justify-content: start;
    padding: 0;
    overflow: hidden;
    border-color: var(--line);
    border-radius: 1.1rem;
  }

  .floor {
    height: clamp(5rem, 22vw, 7.5rem);
    padding: 0.3rem;
    border-radius: 0;
  }

  .name {
    margin-block: auto;
    padding: 0.55rem 0.2rem;
    font-size: min(1.0625rem, 4.6vw);
  }
</style>
