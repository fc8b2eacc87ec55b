<!-- One counter. `look` varies them, so that some cowries lie mouth up. -->
<script lang="ts">
  const { transform, look }: { transform: string; look: number } = $props();
</script>

<use href="#cowrie-{look < 0.3 ? 1 : 0}" {transform} />
