<!-- This device's settings; at a table, only those that bear on its game. -->
<script lang="ts">
  import Things from "../art/Things.svelte";
  import { canVibrate } from "../board/vibration";
  import { GAMES } from "../games";
  import type { GameModule } from "../games/module";
  import { hasMessage, t } from "../i18n/i18n.svelte";
  import Setting from "../ui/Setting.svelte";

  const { modules = GAMES, help = true }: { modules?: GameModule[]; help?: boolean } = $props();
  const hints = $derived(modules.map(({ kind }) => `setting-preview-${kind}`).filter(hasMessage));
</script>

<div class="spread">
  <section class="card">
    <h2>{t("settings-senses")}</h2>
    <Setting name="theme">
      {#snippet picture(theme)}
        <span class="light {theme}"><Things name="lamp" /></span>
      {/snippet}
    </Setting>
    {#each modules as module (module.kind)}
      {#if !module.hasThrows}
        <module.Settings />
      {/if}
    {/each}
    <Setting name="sound" />
    {#if canVibrate()}
      <Setting name="vibration" />
    {/if}
  </section>
  <section class="card">
    <h2>{t("settings-moves")}</h2>
    <Setting name="speed" values={["slow", "normal", "fast", "instant"]} />
    {#each modules as module (module.kind)}
      {#if module.hasThrows}
        <module.Settings />
      {/if}
    {/each}
    <Setting name="lone" values={["never", "forced", "always"]} />
    {#if help}
      <Setting name="preview" hint={hints.map((key) => t(key)).join(" ")} />
    {/if}
  </section>
</div>

<style>
  .card {
    gap: 0.9rem;
  }

  .light {
    align-self: stretch;
    height: var(--portrait);
    padding: 0.3rem;
    border-radius: 0.55rem;
    background: #ead8b6;
  }

  .dark {
    background: radial-gradient(#853116, #1d0d09);
  }

  .auto {
    background: linear-gradient(112deg, #ead8b6 50%, #2a0c06 50%);
  }
</style>
