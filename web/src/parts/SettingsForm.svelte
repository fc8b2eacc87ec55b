<!-- This device's settings; at a table, only those that bear on its game. -->
<script lang="ts">
  import { CHOICES, change, type Settings, settings } from "../browser/settings.svelte";
  import Handful from "../games/pallanguzhi/Handful.svelte";
  import type { GameKind } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import Choice from "../ui/Choice.svelte";

  const { game, help = true }: { game?: GameKind; help?: boolean } = $props();
</script>

{#snippet setting<Name extends keyof typeof CHOICES>(name: Name, values: readonly Settings[Name][])}
  <Choice
    legend={t(`setting-${name}`)}
    {values}
    value={settings[name]}
    label={(value) => t(`setting-${name}-${value}`)}
    hint={name === "preview" && game !== "pachisi" ? t("setting-preview-hint") : undefined}
    onchange={(value) => change(name, value)}
  />
{/snippet}

{@render setting("speed", ["slow", "normal", "fast", "instant"])}
{#if help}
  {@render setting("preview", CHOICES.preview)}
{/if}
{@render setting("sound", CHOICES.sound)}
{#if game !== "pachisi"}
  <Choice
    legend={t("setting-counters")}
    values={CHOICES.counters}
    value={settings.counters}
    label={(value) => t(`setting-counters-${value}`)}
    onchange={(value) => change("counters", value)}
  >
    {#snippet picture(counters)}
      <span class="cup"><Handful shells={6} {counters} /></span>
    {/snippet}
  </Choice>
{/if}
{#if game !== "pallanguzhi"}
  {@render setting("throwing", CHOICES.throwing)}
{/if}
{@render setting("theme", CHOICES.theme)}

<style>
  .cup {
    position: relative;
    flex: none;
    width: 2.4rem;
    height: 2.4rem;
    border-radius: 50%;
    background: radial-gradient(#7f4218, #3a1906);
    pointer-events: none;
  }
</style>
