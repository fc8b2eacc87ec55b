<!-- Each language under its own name, so that it can be found from any other. -->
<script lang="ts">
  import { change, settings } from "../browser/settings.svelte";
  import { language, speak, t } from "../i18n/i18n.svelte";
  import { isLanguage, LANGUAGES, type Language } from "../i18n/languages";

  const codes = Object.keys(LANGUAGES).filter(isLanguage);
  let failed = $state(false);

  async function choose(code: Language): Promise<void> {
    change("language", code);
    failed = false;
    const arrived = await speak(code);
    if (settings.language === code) failed = !arrived;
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
{#if failed && settings.language !== language()}
  <p class="problem" role="alert">{t("language-unavailable")}</p>
{/if}

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    justify-content: center;
  }

  .button {
    padding-inline: 0.9rem;
    font-size: 1.0625rem;
    font-weight: 400;
  }

  /* Safari drops the shorthand if it has a thickness. */
  .button[aria-pressed="true"] {
    text-decoration-line: underline;
    text-decoration-color: var(--accent);
    text-decoration-thickness: 3px;
    text-underline-offset: 0.5em;
  }
</style>
