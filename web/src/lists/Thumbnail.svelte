<!-- A game's board as it stands, at the head of its row in a list. -->
<script lang="ts">
  import { moduleOf } from "../games";
  import type { Outline } from "../generated/protocol";

  const { view }: { view: Outline } = $props();
  const module = $derived(moduleOf(view.game));
</script>

<span class="floor" aria-hidden="true">
  <span class={module.shape}><module.Miniature view={view.game} near={view.near} /></span>
</span>

<style>
  .floor {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    width: min(7.5rem, 26vw);
    min-height: 4.6rem;
    border-radius: 0;
  }

  .long {
    width: 94%;
  }

  .square {
    width: 4.3rem;
  }
</style>
