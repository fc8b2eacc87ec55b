<!-- Joining a game or a gathering by the digits that someone has read out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { CODE_LINK, DEVICES_LINK, gatheringLink, tableLink } from "../../browser/links";
  import { HAS_SERVER, LINKED_SERVER } from "../../browser/reach";
  import { goTo } from "../../browser/visits.svelte";
  import type { Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";

  const { isAsked }: { isAsked: boolean } = $props();
  let isOpen = $state(untrack(() => HAS_SERVER && isAsked));
  let code = $state("");
  let refusal: Refusal | undefined = $state.raw();

  async function find(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const reply = await link.request({ type: "find", code, gatherings: true });
    if (reply.type === "found") goTo(tableLink(reply.table, reply.key));
    else if (reply.type === "gathered")
      goTo(gatheringLink(reply.gathering, reply.key ?? undefined));
    else refusal = reply.refusal;
  }

  function close(): void {
    [isOpen, refusal] = [false, undefined];
  }
</script>

{#if HAS_SERVER}
  <button type="button" class="button quiet" onclick={() => (isOpen = true)}>
    <Icon name="keypad" />{t("have-a-code")}
  </button>
{:else if LINKED_SERVER}
  <a class="button quiet" href={LINKED_SERVER + CODE_LINK}
    ><Icon name="keypad" />{t("have-a-code")}</a
  >
{/if}

{#if isOpen}
  <Dialog title={t("have-a-code")} onclose={close}>
    <form onsubmit={find}>
      <label>
        <span class="soft">{t("code-hint")}</span>
        <input
          class="field"
          inputmode="numeric"
          autocomplete="off"
          maxlength="40"
          data-first
          bind:value={code}
        >
      </label>
      <Problem {refusal} />
      <button type="submit" class="button primary">{t("find-game")}</button>
    </form>
    <a class="button quiet" href={DEVICES_LINK}>{t("played-elsewhere")}</a>
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    gap: 1rem;
  }

  input {
    margin-top: 0.3rem;
    font-size: 1.8rem;
    letter-spacing: 0.08em;
    text-align: center;
  }
</style>
