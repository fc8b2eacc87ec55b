<!-- A link for someone in the same room: to be scanned, or read out as a code. -->
<script lang="ts" module>
  /** What someone types to reach the first screen. */
  export const siteOf = (url: string): string => url.replace(/^https:\/\/|\/?#.*$/g, "");

  export const inThrees = (code: string): string => code.replace(/\d{3}(?!$)/g, "$& ");
</script>

<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import QrCode from "./QrCode.svelte";
  import { reachesOthers } from "./SendLink.svelte";

  /** A longer link makes a code too fine for a camera to read from a phone. */
  const LONGEST_SCANNED = 300;

  const { url, code }: { url: string; code?: string | null } = $props();
</script>

{#if !reachesOthers(url)}
  {#if code}
    <p class="soft">{t("loopback-code")} <span class="code">{inThrees(code)}</span></p>
  {/if}
{:else if url.length <= LONGEST_SCANNED}
  <div class="in-person">
    <QrCode text={url} />
    <div class="words">
      <p class="soft">{t("scan-it")}</p>
      {#if code}
        <p class="soft">{t("read-out-code", { site: siteOf(url) })}</p>
        <p class="code">{inThrees(code)}</p>
      {/if}
    </div>
  </div>
{/if}

<style>
  .in-person {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    justify-content: center;
  }

  .words {
    flex: 1 1 9.5rem;
    min-width: 0;
    font-size: 0.95rem;
    line-height: 1.25;
  }

  .soft .code {
    white-space: nowrap;
  }

  .words .code {
    margin-top: 0.2rem;
    font: 600 1.7rem / 1.2 var(--text);
  }
</style>
