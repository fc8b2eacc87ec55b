<script lang="ts">
  import { copyFrom, downloadText } from "../browser/sharing";
  import type { RecordView } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";

  const { record }: { record: RecordView } = $props();
  const date = $derived(record.notes.find(([key]) => key === "Date")?.[1].match(/^[\d-]+$/)?.[0]);
  const name = $derived(`${[record.start.board.game, date].filter(Boolean).join("-")}.txt`);
  let field: HTMLTextAreaElement;
  let copied: boolean | undefined = $state();
</script>

<div class="button-row">
  <button
    type="button"
    class="button primary"
    data-first
    onclick={() => downloadText(record.text, name)}
  >
    {t("save-file")}
  </button>
  <button type="button" class="button" onclick={async () => (copied = await copyFrom(field))}>
    <Icon name={copied ? "tick" : "copy"} />{t("copy-record")}
  </button>
</div>
<p class="soft" role="status">
  {copied ? t("copied") : record.proven_throws ? t("record-has-proof") : ""}
</p>
<textarea
  class="field"
  readonly
  rows="9"
  aria-label={t("record")}
  value={record.text}
  bind:this={field}
></textarea>
