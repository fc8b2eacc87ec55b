<!-- A screen for reading or choosing: its heading on the verandah's edge, and a column that scrolls. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import Frieze from "../art/Frieze.svelte";
  import PageHeader from "./PageHeader.svelte";

  interface Props extends ComponentProps<typeof PageHeader> {
    /** Whether it spreads over a desktop, rather than keeping to a line's width for reading. */
    wide?: boolean;
    /** This stands on the floor, under the heading. */
    lead?: Snippet;
    children: Snippet;
  }

  const { title, back, wide = false, lead, children }: Props = $props();
</script>

<main class={{ wide }}>
  <div class="floor">
    <div class="heading"><PageHeader {title} {back} />{@render lead?.()}</div>
    <div><Frieze /></div>
  </div>
  <div class="column body">{@render children()}</div>
</main>

<style>
  main {
    --width: 48rem;
  }

  .wide {
    --width: 70rem;
  }

  .floor {
    padding: min(1.5vh, 1vw) 0 0.3rem;
    border-radius: 0;
  }

  .heading,
  .body {
    max-width: var(--width);
    margin-inline: auto;
  }

  .body {
    gap: var(--gap);
    padding: var(--gap) min(1rem, 2.5vw) 1.5rem;
  }
</style>
