<!-- A throw's score. A grace's is gold, and one that moved nothing is struck through. -->
<script lang="ts">
  import type { Fall } from "./scene";

  const { fall }: { fall: Fall } = $props();
</script>

<span class={{ grace: fall.grace, unused: fall.unused }}>{fall.score}</span>

<style>
  span {
    position: relative;
    display: block;
    min-width: 1.3em;
    border-radius: 1em;
    background: #27406e;
    color: var(--ivory);
    font: 600 1em / 1.15 var(--text);
    text-align: center;
  }

  .grace {
    background: var(--gold);
    color: var(--lacquer);
  }

  .unused::after {
    position: absolute;
    inset: 47% 0 auto;
    border-top: 0.08em solid #ff6a55;
    rotate: -35deg;
    content: "";
  }
</style>
