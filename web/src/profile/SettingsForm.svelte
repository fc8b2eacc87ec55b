<!-- This device's settings; at a table, only those that bear on its game. -->
<script lang="ts">
  import { canVibrate } from "../board/vibration";
  import { GAMES } from "../games";
  import type { GameModule } from "../games/module";
  import { hasMessage, t } from "../i18n/i18n.svelte";
  import Setting from "../ui/Setting.svelte";

  const { modules = GAMES, help = true }: { modules?: GameModule[]; help?: boolean } = $props();
  const hints = $derived(modules.map(({ kind }) => `setting-preview-${kind}`).filter(hasMessage));
</script>

<Setting name="speed" values={["slow", "normal", "fast", "instant"]} />
{#if help}
  <Setting name="preview" hint={hints.map((key) => t(key)).join(" ")} />
{/if}
<Setting name="lone" values={["never", "forced", "always"]} />
<Setting name="sound" />
{#if canVibrate()}
  <Setting name="vibration" />
{/if}
{#each modules as module (module.kind)}
  <module.Settings />
{/each}
<Setting name="theme" />
