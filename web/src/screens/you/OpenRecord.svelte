<script lang="ts">
  import { RECORD_LINK } from "../../browser/links";
  import { goTo } from "../../browser/visits.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { Setback } from "../../i18n/refusals";
  import { openRecord } from "../../study/opened";
  import Problem from "../../ui/Problem.svelte";

  let text = $state("");
  let refusal: Setback | undefined = $state.raw();

  async function open(record: Blob): Promise<void> {
    refusal = undefined;
    const reply = await openRecord(record);
    if (reply.type === "game") goTo(RECORD_LINK);
    else refusal = reply.refusal;
  }

  async function chosen({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    if (input.files?.[0]) await open(input.files[0]);
    // The field is cleared so that the same file, once mended, can be chosen again.
    input.value = "";
  }
</script>

<details class="fold">
  <summary>{t("open-record")}</summary>
  <div class="card">
    <label>
      <span class="soft">{t("paste-record")}</span>
      <textarea
        class="field"
        rows="4"
        autocapitalize="off"
        spellcheck="false"
        bind:value={text}
      ></textarea>
    </label>
    <Problem {refusal} />
    <div class="button-row">
      <button type="button" class="button primary" onclick={() => open(new Blob([text]))}>
        {t("open-pasted")}
      </button>
      <label class="button holds-field"
        >{t("choose-file")}<input type="file" onchange={chosen}></label
      >
    </div>
  </div>
</details>

<style>
  input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    opacity: 0;
    cursor: pointer;
  }
</style>
