<!-- One link, in every form that it can be handed on: sent, copied, scanned or read out. -->
<script lang="ts" module>
  /** What someone types to reach the first screen. */
  export const siteOf = (url: string): string => url.replace(/^https:\/\/|\/?#.*$/g, "");

  export const inThrees = (code: string): string => code.replace(/\d{3}(?!$)/g, "$& ");
</script>

<script lang="ts">
  import { HAS_SERVER } from "../browser/reach";
  import { copyFrom, hasShareSheet, isLoopback, shareSheet } from "../browser/sharing";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";
  import QrCode from "./QrCode.svelte";

  interface Props {
    url: string;
    /** What is sent with it. */
    message: string;
    code?: string | null;
  }

  /** A longer link makes a code too fine for a camera to read from a phone. */
  const LONGEST_SCANNED = 300;

  const { url, message, code }: Props = $props();
  let field: HTMLInputElement;
  let copied: boolean | undefined = $state();

  async function copy(): Promise<void> {
    copied = await copyFrom(field);
  }

  async function send(): Promise<void> {
    if (!(await shareSheet({ text: message, url }))) await copy();
  }
</script>

{#if HAS_SERVER && isLoopback(url)}
  <p class="problem">
    {t("loopback-only")}
    <code>thinnai serve --lan</code>
    <span class="soft">{t("loopback-further")}</span>
  </p>
{/if}
<div class="link column">
  <input class="field" readonly value={url} aria-label={t("link")} bind:this={field}>
  <div class="button-row">
    {#if hasShareSheet()}
      <button type="button" class="button primary" data-first onclick={send}>
        <Icon name="send" />{t("send-link")}
      </button>
    {/if}
    <button
      type="button"
      class={["button", { primary: !hasShareSheet() }]}
      data-first
      onclick={copy}
    >
      <Icon name={copied ? "tick" : "copy"} />{t("copy-link")}
    </button>
  </div>
  <p class="soft" role="status">
    {copied === undefined ? "" : t(copied ? "copied" : "copy-by-hand")}
  </p>
</div>
{#if url.length <= LONGEST_SCANNED}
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
  code {
    display: block;
    margin: 0.3rem 0;
    font-size: 0.95rem;
    user-select: all;
  }

  .link {
    gap: 0.5rem;
  }

  .link p:empty {
    margin-top: -0.5rem;
  }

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

  .code {
    margin-top: 0.2rem;
    font: 600 1.7rem / 1.2 var(--text);
  }
</style>
