<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { Practice } from "../../net/practice";

  const { practice }: { practice: Practice } = $props();
</script>

<p class={practice.unreviewed ? "soft" : "unseen"} role="status">
  {practice.unreviewed ? t("progress-reviewing", { count: practice.unreviewed.count }) : ""}
</p>
