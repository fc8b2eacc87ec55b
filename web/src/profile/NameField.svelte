<script lang="ts">
  import { isTooLong } from "../browser/names";
  import { LONGEST_NAME } from "../generated/limits";
  import { t } from "../i18n/i18n.svelte";
  import { bringIntoView } from "../ui/input";
  import Problem from "../ui/Problem.svelte";

  interface Props {
    name: string;
    label?: string;
    required?: boolean;
    onchange?: () => void;
  }

  let { name = $bindable(), label, required, onchange }: Props = $props();
</script>

<label>
  <span class="soft">{label ?? t("your-name")}</span>
  <input
    class="field"
    dir="auto"
    autocomplete={label ? "off" : "nickname"}
    enterkeyhint="done"
    aria-invalid={isTooLong(name)}
    bind:value={name}
    {required}
    {onchange}
  >
</label>
{#if isTooLong(name)}
  <Problem refusal={{ code: "bad-name", longest: LONGEST_NAME }} {@attach bringIntoView} />
{/if}

<style>
  label {
    display: grid;
    gap: 0.2rem;
    text-align: start;
  }
</style>
