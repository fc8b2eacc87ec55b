<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import Choice from "./Choice.svelte";

  const {
    legend,
    value,
    onchange,
  }: { legend: string; value: boolean; onchange: (value: boolean) => void } = $props();
</script>

<Choice
  {legend}
  values={["no", "yes"]}
  value={value ? "yes" : "no"}
  label={(each) => t(`set-up-${each}`)}
  onchange={(each) => onchange(each === "yes")}
/>
