<!-- One counter. `look`, from 0 to 1, varies them: some cowries lie mouth up, some seeds are darker. -->
<script lang="ts">
  import { type Settings, settings } from "../settings.svelte";

  interface Props {
    transform: string;
    look: number;
    counters?: Settings["counters"];
  }

  const SYMBOLS = { cowries: "cowrie", tamarind: "tamarind", manjadi: "manjadi" };

  const { transform, look, counters = settings.counters }: Props = $props();
</script>

<use href="#{SYMBOLS[counters]}-{look < 0.3 ? 1 : 0}" {transform} />
