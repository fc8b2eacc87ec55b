<!-- One of this device's settings. -->
<script lang="ts" generics="Name extends keyof typeof CHOICES">
  import type { Snippet } from "svelte";
  import { CHOICES, change, type Settings, settings } from "../browser/settings.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Choice from "./Choice.svelte";

  interface Props {
    name: Name;
    /** The values in the order to show them, if the default does not come first. */
    values?: readonly Settings[Name][];
    hint?: string;
    picture?: Snippet<[Settings[Name]]>;
  }

  const choices: { [Each in keyof typeof CHOICES]: readonly Settings[Each][] } = CHOICES;
  const { name, values, hint, picture }: Props = $props();
</script>

<Choice
  legend={t(`setting-${name}`)}
  values={values ?? choices[name]}
  value={settings[name]}
  label={(value) => t(`setting-${name}-${value}`)}
  onchange={(value) => change(name, value)}
  {hint}
  {picture}
/>
