<!-- A screen for reading or choosing: a way back, a heading, and a column that scrolls. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import PageHeader from "./PageHeader.svelte";

  const { title, back, children }: { title: string; back?: string; children: Snippet } = $props();
</script>

<main>
  <PageHeader {title} {back} />
  <div class="column">{@render children()}</div>
</main>

<style>
  main {
    max-width: 48rem;
    margin: auto;
    padding: min(3vh, 2vw) 0 2rem;
  }

  div {
    gap: 0.9rem;
    padding: 0.5rem;
  }
</style>
