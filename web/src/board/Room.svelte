<!-- Measures the room that a board stands in, for a board whose drawing depends on its shape. -->
<script lang="ts">
  const { onmeasure }: { onmeasure: (width: number, height: number) => void } = $props();
  let box: DOMRectReadOnly | undefined = $state();

  $effect(() => {
    if (box) onmeasure(box.width, box.height);
  });
</script>

<div class="layer" bind:contentRect={box}></div>
