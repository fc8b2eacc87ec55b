<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import { change, settings } from "../settings.svelte";
  import Choice from "./Choice.svelte";
</script>

<Choice
  legend={t("setting-speed")}
  values={["slow", "normal", "fast", "instant"]}
  value={settings.speed}
  label={(speed) => t(`setting-speed-${speed}`)}
  onchange={(speed) => change("speed", speed)}
/>
