<!-- A game in play, laid on the verandah floor: the real board, as a picture. -->
<script lang="ts">
  import type { GameModule } from "../games/module";
  import { answersFor } from "./choices";

  const { module, rules }: { module: GameModule; rules?: string } = $props();
  const answers = $derived(rules === undefined ? undefined : answersFor(module, rules));
</script>

<div class="floor" aria-hidden="true">
  <div class={module.shape}><module.Picture {answers} /></div>
</div>

<style>
  .floor {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: radial-gradient(circle at 45% 35%, #a6452a, #57190f 85%);
    container-type: size;
  }

  .floor > div {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
    rotate: -17deg;
    scale: var(--zoom, 1);
  }

  .long {
    width: max(118cqw, min(190cqh, 220cqw));
  }

  .square {
    width: max(118cqw, 150cqh);
  }
</style>
