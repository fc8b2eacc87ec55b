<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import type { Announcer } from "./announcer.svelte";

  const { announcer }: { announcer: Announcer } = $props();
</script>

<div class="unseen" role="log" aria-live="polite" aria-label={t("announcements")}>
  {#each announcer.lines as { serial, text } (serial)}
    <p>{text}</p>
  {/each}
</div>
