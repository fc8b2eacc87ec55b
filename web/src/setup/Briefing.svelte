<!-- How a rule set goes, in a few lines. -->
<script lang="ts">
  import type { GameModule } from "../games/module";
  import { t } from "../i18n/i18n.svelte";
  import { briefing } from "./ways";

  const { module, rules }: { module: GameModule; rules: string } = $props();
</script>

<ul aria-label={t("options-rules")}>
  {#each briefing(module, rules) as line (line)}
    <li>{line}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.3em;
    padding-left: 1.1em;
    line-height: 1.25;
    list-style: disc;
    text-align: start;
  }

  li::marker {
    color: var(--kolam);
  }
</style>
