<!-- The link that is kept somewhere safe, for when no device is left. -->
<script lang="ts">
  import { downloadText } from "../../browser/sharing";
  import { t } from "../../i18n/i18n.svelte";
  import Share from "../../sharing/Share.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { bringIntoView } from "../../ui/input";
  import Problem from "../../ui/Problem.svelte";
  import { Asking } from "./asking.svelte";

  const { madeAt, isLost }: { madeAt: number | null; isLost: boolean } = $props();
  const asking = new Asking();
  let confirming: "replace" | "cancel" | undefined = $state();

  function confirm(): void {
    if (confirming === "replace") asking.make("recovery");
    else asking.cancel("recovery");
    confirming = undefined;
  }

  function save(url: string): void {
    downloadText(`${t("recovery-message")}\n${url}\n`, "thinnai-recovery.txt");
  }
</script>

<section class="card">
  <h2>{t("recovery")}</h2>
  <p class="soft">{t("recovery-about")}</p>
  {#if madeAt === null}
    {#if isLost}
      <p class="problem" role="alert" {@attach bringIntoView}>{t("recovery-lost")}</p>
    {/if}
    <button
      type="button"
      class={["button", { primary: isLost }]}
      onclick={() => asking.make("recovery")}
    >
      {t("recovery-make")}
    </button>
  {:else}
    <p>{t("recovery-made", { when: madeAt })}</p>
    <div class="button-row">
      {#each ["replace", "cancel"] as const as deed (deed)}
        <button type="button" class="button" onclick={() => (confirming = deed)}>
          {t(`recovery-${deed}`)}
        </button>
      {/each}
    </div>
  {/if}
  <Problem refusal={asking.refusal} />
</section>

{#if asking.made}
  {const url = $derived(asking.made)}
  <Dialog title={t("recovery")} onclose={() => (asking.made = undefined)} insistent>
    <p>{t("recovery-keep")}</p>
    <button type="button" class="button" onclick={() => save(url)}>{t("save-file")}</button>
    <Share {url} message={t("recovery-message")} isKept />
  </Dialog>
{:else if confirming}
  <Confirm
    title={t(`recovery-${confirming}`)}
    about={t("recovery-stops")}
    act={confirm}
    onclose={() => (confirming = undefined)}
  />
{/if}
