<!-- A link to be sent or copied, or else what to do about one that nobody else could open. -->
<script lang="ts" module>
  import { HAS_SERVER } from "../browser/reach";
  import { copyFrom, hasShareSheet, isLoopback, shareSheet } from "../browser/sharing";

  export const reachesOthers = (url: string): boolean => !HAS_SERVER || !isLoopback(url);
</script>

<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    url: string;
    /** What is sent with it. */
    message: string;
    /** Whether it is for keeping, and so is of use though no other device could open it. */
    isKept?: boolean;
  }

  const { url, message, isKept = false }: Props = $props();
  const isOfUse = $derived(isKept || reachesOthers(url));
  let field: HTMLInputElement;
  let copied: boolean | undefined = $state();

  async function copy(): Promise<void> {
    copied = await copyFrom(field);
  }

  async function send(): Promise<void> {
    if (!(await shareSheet({ text: message, url }))) await copy();
  }
</script>

<div class="link column">
  {#if !isOfUse}
    <p class="problem">
      {t("loopback-only")}
      <code>thinnai serve --lan</code>
      <span class="soft">{t("loopback-further")}</span>
    </p>
    <p class="soft">{t("loopback-here")}</p>
  {/if}
  <input class="field" readonly value={url} aria-label={t("link")} bind:this={field}>
  {#if isOfUse}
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
  {/if}
</div>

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
</style>
