<script lang="ts">
  import { YOU_LINK } from "../../browser/links";
  import { HAS_SERVER } from "../../browser/reach";
  import { t } from "../../i18n/i18n.svelte";
  import { installation } from "../../net/installation.svelte";
  import Notifying from "../../profile/Notifying.svelte";
  import SettingsForm from "../../profile/SettingsForm.svelte";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Page from "../../ui/Page.svelte";
</script>

<Page title={t("settings")} back={YOU_LINK} wide>
  <LanguagePicker />
  <SettingsForm />
  <div class="spread">
    {#if HAS_SERVER}
      <section class="card">
        <h2>{t("notifications")}</h2>
        <Notifying />
      </section>
    {/if}
    {#if installation.offer}
      <button type="button" class="button" onclick={() => installation.install()}>
        {t("site-install")}
      </button>
    {/if}
  </div>
</Page>
