<script lang="ts">
  import { t } from "../i18n/i18n.svelte";

  let { name = $bindable(), onchange }: { name: string; onchange?: () => void } = $props();
</script>

<label>
  <span class="soft">{t("your-name")}</span>
  <input
    class="field"
    dir="auto"
    autocomplete="nickname"
    enterkeyhint="done"
    bind:value={name}
    {onchange}
  >
</label>

<style>
  label {
    display: grid;
    gap: 0.2rem;
    text-align: start;
  }
</style>
