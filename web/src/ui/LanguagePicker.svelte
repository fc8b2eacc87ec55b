<!-- Each language under its own name, so that it can be found from any other. -->
<script lang="ts">
  import { language, speak, t } from "../i18n/i18n.svelte";
  import { isLanguage, LANGUAGES, type Language } from "../i18n/languages";
  import { change } from "../settings.svelte";

  const codes = Object.keys(LANGUAGES).filter(isLanguage);
  let failed = $state(false);

  async function choose(code: Language): Promise<void> {
    change("language", code);
    failed = !(await speak(code));
  }
</script>

<fieldset aria-label={t("setting-language")}>
  {#each codes as code (code)}
    <button
      type="button"
      class="button quiet"
      lang={code}
      aria-pressed={code === language()}
      onclick={() => choose(code)}
    >
      {LANGUAGES[code]}
    </button>
  {/each}
</fieldset>
{#if failed}
  <p class="problem" role="alert">{t("language-unavailable")}</p>
{/if}

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    justify-content: center;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .button {
    padding-inline: 0.9rem;
    font-size: 1.0625rem;
    font-weight: 400;
  }

  .button[aria-pressed="true"] {
    text-decoration: underline 3px var(--accent);
    text-underline-offset: 0.5em;
  }
</style>
