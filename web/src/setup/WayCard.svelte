<!-- The face of a button for a way of playing: its board, its name, and some words about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameModule } from "../games/module";
  import GamePicture from "./GamePicture.svelte";

  interface Props {
    module: GameModule;
    rules: string;
    name: string;
    children: Snippet;
  }

  const { module, rules, name, children }: Props = $props();
</script>

<span class="picture"><GamePicture {module} {rules} /></span>
<span class="words column">
  <strong dir="auto">{name}</strong>
  {@render children()}
</span>

<style>
  .picture {
    position: relative;
    flex: none;
    align-self: stretch;
    width: clamp(4rem, 24%, 7.5rem);
  }

  .words {
    flex: 1;
    gap: 0.1rem;
    padding: 0.5rem 0.2rem;
    text-align: start;
  }

  strong {
    font: 1.1rem / 1.25 var(--display);
    overflow-wrap: anywhere;
  }
</style>
